int sum_to(int n) {
    return n + sum_to(n - 1);
}

int main(void) {
    return sum_to(3) - 6;
}
