int *square(int n) {
    static int result;
    result = n * n;
    return &result;
}

int main(void) {
    return *square(3) - 9;
}
