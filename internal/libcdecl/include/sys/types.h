#pragma once
#include <bits/clock.h>
#include <bits/exact.h>
#include <bits/offset.h>
#include <bits/size.h>

typedef int pid_t;
typedef unsigned mode_t, uid_t, gid_t;
typedef __UINT64_TYPE__ dev_t;
typedef unsigned long ino_t;
typedef __SIZE_TYPE__ nlink_t;
typedef long blksize_t, blkcnt_t;

typedef unsigned char u_char, u_int8_t;
typedef unsigned short u_short, ushort, u_int16_t;
typedef unsigned u_int, uint, u_int32_t;
typedef unsigned long u_long, ulong;
typedef __UINT64_TYPE__ u_int64_t;
