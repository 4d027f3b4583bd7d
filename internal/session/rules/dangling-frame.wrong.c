int *square(int n) {
    int result = n * n;
    return &result;
}

int main(void) {
    return *square(3) - 9;
}
