#pragma once
#ifdef __x86_64__
#define SYS_exit 60
#define SYS_exit_group 231
#define SYS_read 0
#define SYS_write 1
#define SYS_open 2
#define SYS_close 3
#define SYS_lseek 8
#define SYS_brk 12
#define SYS_munmap 11
#define SYS_mprotect 10
#define SYS_time 201
#define SYS_nanosleep 35
#define SYS_getpid 39
#define SYS_gettid 186
#define SYS_getppid 110
#define SYS_getuid 102
#define SYS_kill 62
#define SYS_fork 57
#define SYS_execve 59
#else
#define SYS_exit 1
#define SYS_exit_group 252
#define SYS_read 3
#define SYS_write 4
#define SYS_open 5
#define SYS_close 6
#define SYS_lseek 19
#define SYS_brk 45
#define SYS_munmap 91
#define SYS_mprotect 125
#define SYS_time 13
#define SYS_nanosleep 162
#define SYS_getpid 20
#define SYS_gettid 224
#define SYS_getppid 64
#define SYS_getuid 24
#define SYS_kill 37
#define SYS_fork 2
#define SYS_execve 11
#endif
