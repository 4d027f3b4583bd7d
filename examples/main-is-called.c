// Start-up code calls main, and main returns to the code that ends the process.
// stackglass stack main-is-called.c --omit-frame-pointer --stack-top 100 --expand
int add(int a, int b) {
    return a + b;
}

int main(int argc, char **argv) {
    double ratio = 0.5;
    return add(argc, 2) - 3;
}
