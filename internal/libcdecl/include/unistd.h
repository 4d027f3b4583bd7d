#pragma once
#include <sys/types.h>

typedef __INTPTR_TYPE__ intptr_t;
typedef unsigned useconds_t;

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4

#ifdef _GNU_SOURCE
extern char **environ;
#endif

ssize_t read(int __fd, void *__buf, size_t __count);
ssize_t write(int __fd, const void *__buf, size_t __count);
int close(int __fd);
off_t lseek(int __fd, off_t __offset, int __whence);
int dup(int __fd);
int dup2(int __fd, int __newfd);
int ftruncate(int __fd, off_t __length);
int isatty(int __fd);
int unlink(const char *__path);
int access(const char *__path, int __mode);

unsigned sleep(unsigned __seconds);
int usleep(useconds_t __microseconds);
void *sbrk(intptr_t __increment);
int getpagesize(void);
pid_t getpid(void);
pid_t getppid(void);
uid_t getuid(void);
pid_t fork(void);
int execve(const char *__path, char *const *__argv, char *const *__envp);
_Noreturn void _exit(int __status);
long syscall(long __number, ...);
