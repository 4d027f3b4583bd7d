#pragma once
#include <bits/clock.h>
#include <bits/size.h>

struct timezone { int tz_minuteswest, tz_dsttime; };

int gettimeofday(struct timeval *__time, void *__zone);
