// Arguments are pushed from right to left, and even a char takes a 4-byte slot.
int shift(char letter, int by) {
    return letter + by;
}

int main(void) {
    return shift('a', 2) - 'c';
}
