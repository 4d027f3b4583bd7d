// One sum under four conventions. stackglass compare add.c sets them side by side.
struct counter { int value; };

int __cdecl by_cdecl(int a, int b) { return a + b; }
int __stdcall by_stdcall(int a, int b) { return a + b; }
int __fastcall by_fastcall(int a, int b, int c) { return a + b + c; }
int __thiscall by_thiscall(struct counter *self, int b) { return self->value + b; }

int main(void) {
    struct counter five = {5};
    by_cdecl(5, 7);
    by_stdcall(5, 7);
    by_fastcall(5, 7, 0);
    by_thiscall(&five, 7);
    return 0;
}
