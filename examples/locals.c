// The compiler fixes the frame's size and every offset: stackglass layout locals.c
int fill(void) {
    int count = 100;
    double scale = 0.5;
    int values[100];
    for (int i = 0; i < count; i++)
        values[i] = i;
    return values[count - 1];
}

int main(void) {
    return fill() - 99;
}
