#pragma once
#include <bits/clock.h>
#include <bits/size.h>

struct tm {
	int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
	long tm_gmtoff;
	const char *tm_zone;
};

#define CLOCKS_PER_SEC ((clock_t)1000000)
#define TIME_UTC 1
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_THREAD_CPUTIME_ID 3
#define CLOCK_MONOTONIC_RAW 4

time_t time(time_t *__result);
clock_t clock(void);
int timespec_get(struct timespec *__time, int __base);
int clock_gettime(clockid_t __clock, struct timespec *__time);
int nanosleep(const struct timespec *__duration, struct timespec *__left);
double difftime(time_t __end, time_t __start);

struct tm *gmtime(const time_t *__time);
struct tm *gmtime_r(const time_t *__time, struct tm *__result);
struct tm *localtime(const time_t *__time);
struct tm *localtime_r(const time_t *__time, struct tm *__result);
time_t mktime(struct tm *__date);
time_t timegm(struct tm *__date);
char *asctime(const struct tm *__date);
char *ctime(const time_t *__time);
size_t strftime(char *__buffer, size_t __size, const char *__format, const struct tm *__date);

/* Visual C's checked function */
int localtime_s(struct tm *__result, const time_t *__time);
