#pragma once
#include <bits/wide.h>

int iswalnum(wint_t __wide);
int iswalpha(wint_t __wide);
int iswblank(wint_t __wide);
int iswcntrl(wint_t __wide);
int iswdigit(wint_t __wide);
int iswgraph(wint_t __wide);
int iswlower(wint_t __wide);
int iswprint(wint_t __wide);
int iswpunct(wint_t __wide);
int iswspace(wint_t __wide);
int iswupper(wint_t __wide);
int iswxdigit(wint_t __wide);
wint_t towlower(wint_t __wide);
wint_t towupper(wint_t __wide);
