#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static void show(int line, long long result) {
    printf("%d: %lld %s\n", line, result, result < 0 ? strerror(errno) : "");
    errno = 0;
}
#define SHOW(call) show(__LINE__, (long)(call))

static long size_of(const char *path) {
    struct stat status;
    return stat(path, &status) < 0 ? -1 : status.st_size;
}

int main(void) {
    static char big[10000];
    char text[32], *line = NULL;
    size_t room = 0;

    SHOW(fopen("missing", "r") ? 0 : -1);
    SHOW(fopen("no/folder", "w") ? 0 : -1);
    SHOW(fopen("a", "?") ? 0 : -1);
    FILE *f = fopen("a", "w+");
    SHOW(fprintf(f, "first\nsecond line\n"));
    SHOW(size_of("a"));
    SHOW(ftell(f));
    memset(big, 'x', sizeof big);
    SHOW(fwrite(big, 100, 100, f));
    SHOW(size_of("a"));
    rewind(f);
    fputs(fgets(text, sizeof text, f), stdout);
    puts(fgets(text, 4, f));
    SHOW(ftell(f));
    SHOW(ungetc('?', f));
    SHOW(ftell(f));
    SHOW(getline(&line, &room, f));
    printf("%s%zu\n", line, room);
    SHOW(fseek(f, -2, SEEK_CUR));
    SHOW(fputc('E', f));
    SHOW(fseek(f, 0, SEEK_SET));
    SHOW(fread(big, 3000, 3, f));
    printf("%.20s\n", big);
    SHOW(fread(big, 1000, 5, f));
    SHOW(feof(f));
    SHOW(fgetc(f));
    SHOW(fseek(f, -1, SEEK_SET));
    SHOW(fclose(f));

    f = fopen("a", "a");
    SHOW(ftell(f));
    SHOW(fgetc(f));
    SHOW(ferror(f));
    fputs("more", f);
    SHOW(ftell(f));
    fclose(f);
    SHOW(fopen("a", "wx") ? 0 : -1);
    SHOW(rename("a", "b"));
    SHOW(access("a", F_OK));
    SHOW(size_of("b/c"));

    int fd = open("b", O_RDWR);
    SHOW(remove("b"));
    SHOW(ftruncate(fd, 3));
    SHOW(lseek(fd, 5, SEEK_SET));
    SHOW(write(dup2(fd, 40), "end", 3));
    SHOW(lseek(fd, 0, SEEK_CUR));
    SHOW(write(fd, NULL, 1));
    char *mapped = mmap(NULL, 8, PROT_READ, MAP_PRIVATE, fd, 0);
    printf("%s %d %s\n", mapped, mapped[4], mapped + 5);
    lseek(fd, 0, SEEK_SET);
    SHOW(read(fd, mapped, 1));
    SHOW(munmap(mapped, 8));
    SHOW(mprotect(mapped, 8, PROT_READ));
    SHOW(syscall(SYS_read, fd, text, sizeof text));
    f = fdopen(fd, "r");
    SHOW(fseek(f, -2, SEEK_END));
    SHOW(getc_unlocked(f));
    SHOW(fclose(f));
    SHOW(close(fd));
    SHOW(open(".", O_WRONLY));
    SHOW(read(open(".", O_RDONLY), text, 1));
    SHOW(write(open("c", O_RDONLY | O_CREAT, 0644), "x", 1));

    f = tmpfile();
    setvbuf(f, NULL, _IOLBF, 0);
    fputs("a line\nand a half", f);
    SHOW(lseek(fileno(f), 0, SEEK_CUR));

    // Standard output is buffered, so these come out before all the rest.
    write(1, "unbuffered\n", 11);
    fputs("to stderr\n", stderr);
    errno = EBADF;
    perror("perror");

    f = fopen("d", "w");
    fputs("42 from a file\n", f);
    fflush(NULL);
    freopen("d", "r", stdin);
    scanf("%d", &fd);
    SHOW(fileno(stdin));
    putchar_unlocked(getchar_unlocked());
    return fd;
}
