#pragma once
#include <bits/file.h>
#include <bits/offset.h>

typedef __builtin_va_list va_list;
typedef struct { off_t __position; int __state[2]; } fpos_t;

#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define L_tmpnam 20
#define TMP_MAX 238328
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

extern FILE *stdin, *stdout, *stderr;
#define stdin stdin
#define stdout stdout
#define stderr stderr

int printf(const char *__format, ...);
int fprintf(FILE *__stream, const char *__format, ...);
int dprintf(int __fd, const char *__format, ...);
int sprintf(char *__buffer, const char *__format, ...);
int snprintf(char *__buffer, size_t __size, const char *__format, ...);
int vprintf(const char *__format, va_list __ap);
int vfprintf(FILE *__stream, const char *__format, va_list __ap);
int vdprintf(int __fd, const char *__format, va_list __ap);
int vsprintf(char *__buffer, const char *__format, va_list __ap);
int vsnprintf(char *__buffer, size_t __size, const char *__format, va_list __ap);
int scanf(const char *__format, ...);
int fscanf(FILE *__stream, const char *__format, ...);
int sscanf(const char *__text, const char *__format, ...);
int vscanf(const char *__format, va_list __ap);
int vfscanf(FILE *__stream, const char *__format, va_list __ap);
int vsscanf(const char *__text, const char *__format, va_list __ap);

int putchar(int __c);
int putc(int __c, FILE *__stream);
int fputc(int __c, FILE *__stream);
int puts(const char *__text);
int fputs(const char *__text, FILE *__stream);
size_t fwrite(const void *__data, size_t __size, size_t __count, FILE *__stream);
void perror(const char *__prefix);
int getchar(void);
int getc(FILE *__stream);
int fgetc(FILE *__stream);
int ungetc(int __c, FILE *__stream);
char *gets(char *__buffer);
char *fgets(char *__buffer, int __size, FILE *__stream);
ssize_t getline(char **__line, size_t *__size, FILE *__stream);
ssize_t getdelim(char **__line, size_t *__size, int __c, FILE *__stream);
size_t fread(void *__buffer, size_t __size, size_t __count, FILE *__stream);
int getchar_unlocked(void);
int getc_unlocked(FILE *__stream);
int putchar_unlocked(int __c);
int putc_unlocked(int __c, FILE *__stream);

FILE *fopen(const char *__path, const char *__mode);
FILE *freopen(const char *__path, const char *__mode, FILE *__stream);
FILE *fdopen(int __fd, const char *__mode);
FILE *tmpfile(void);
char *tmpnam(char *__buffer);
int fclose(FILE *__stream);
int fflush(FILE *__stream);
int setvbuf(FILE *__stream, char *__buffer, int __mode, size_t __size);
void setbuf(FILE *__stream, char *__buffer);
void setlinebuf(FILE *__stream);
int fseek(FILE *__stream, long __offset, int __whence);
int fseeko(FILE *__stream, off_t __offset, int __whence);
long ftell(FILE *__stream);
off_t ftello(FILE *__stream);
void rewind(FILE *__stream);
int fgetpos(FILE *__stream, fpos_t *__position);
int fsetpos(FILE *__stream, const fpos_t *__position);
int feof(FILE *__stream);
int ferror(FILE *__stream);
void clearerr(FILE *__stream);
int fileno(FILE *__stream);
int remove(const char *__path);
int rename(const char *__old, const char *__new);

#ifdef _GNU_SOURCE
int asprintf(char **__result, const char *__format, ...);
int vasprintf(char **__result, const char *__format, va_list __ap);
#endif

/* Visual C's checked functions */
typedef int errno_t;
int printf_s(const char *__format, ...);
int fprintf_s(FILE *__stream, const char *__format, ...);
int sprintf_s(char *__buffer, size_t __size, const char *__format, ...);
int scanf_s(const char *__format, ...);
int fscanf_s(FILE *__stream, const char *__format, ...);
int sscanf_s(const char *__text, const char *__format, ...);
char *gets_s(char *__buffer, size_t __size);
errno_t fopen_s(FILE **__result, const char *__path, const char *__mode);
