int add(int a, int b) {
    int result = a + b;
    return result;
}

int main(void) {
    int x = 5;
    int total = add(x, 7);
    return total;
}
