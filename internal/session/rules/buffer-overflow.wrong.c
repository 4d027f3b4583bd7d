int main(void) {
    int total = 0;
    int scores[3] = {70, 80, 90};
    for (int i = 0; i <= 3; i++)
        total += scores[i];
    return total - 240;
}
