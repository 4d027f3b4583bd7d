// Without ebp, offsets count from esp, and shift with every push.
// stackglass trace no-frame-pointer.c --omit-frame-pointer --stack-top 0x88c
void second(void) {}

void first(void) {
    second();
}

int subtract(int a, int b) {
    return a - b;
}

int swapped(int a, int b) {
    return subtract(b, a);
}

int main(void) {
    first();
    return swapped(5, 7) - 2;
}
