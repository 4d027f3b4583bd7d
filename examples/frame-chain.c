// Each saved ebp points to the one before, and frames leave in the reverse of the order they came.
int b(int n) {
    int doubled = n * 2;
    return doubled;
}

int a(int n) {
    int next = n + 1;
    return b(next);
}

int main(void) {
    return a(2) - 6;
}
