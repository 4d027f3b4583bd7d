#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <uchar.h>
#include <wchar.h>
#include <wctype.h>

static void show(const char *what, long n) { fprintf(stderr, "%s %ld %d\n", what, n, errno); }
#define SHOW(call) (errno = 0, show(#call, call))

static void conversions(void) {
    wchar_t wide[8] = {0};
    char narrow[16] = {0};
    SHOW(MB_CUR_MAX), SHOW(mblen("한", 2)), SHOW(mblen("", 1)), SHOW(mbtowc(wide, "a", 4)), SHOW(wctomb(narrow, L'한'));
    SHOW(mbstowcs(0, "a한b", 0)), SHOW(mbstowcs(wide, "a\xff", 8)), SHOW(wcstombs(narrow, L"a한글", 5)), SHOW(wcstombs(0, L"a한글", 0));
    SHOW((int)btowc('a')), SHOW(wctob(L'한')), SHOW(towupper(L'é')), SHOW(towlower(L'Q'));
    for (const wchar_t *r = L"a7 한É€\u3000\u00a0"; *r; r++)
        wprintf(L"%d%d%d%d%d%d%d ", !iswalpha(*r), !iswupper(*r), !iswdigit(*r), !iswspace(*r), !iswpunct(*r), !iswprint(*r), !iswblank(*r));
    SHOW(wprintf(L"[%4ls|%-3lc|%.1ls|%5.2f]", L"한글", L'값', L"한글", 1.5));
}

int main(void) {
    conversions();
    setlocale(LC_ALL, "C.UTF-8");
    wchar_t text[16], *rest;
    char narrow[8] = {0};
    char16_t half;
    mbstate_t state = {0};
    SHOW(mbrtowc(text, "한", 2, &state)), SHOW(mbsinit(&state)), SHOW(mbrtowc(text, &"한"[2], 4, &state)), SHOW(*text), SHOW(mbrlen("글", 9, 0));
    SHOW(mbrtoc16(&half, "😀", 4, &state)), SHOW(half), SHOW(mbrtoc16(&half, "", 1, &state)), SHOW(half);
    SHOW(c16rtomb(narrow, 0xd83d, &state)), SHOW(c16rtomb(narrow, half, &state)), SHOW(c32rtomb(narrow, 0xd800, &state));

    SHOW(swprintf(text, 16, L"%4s|%.1s", "한글", "한글")), SHOW(wcscmp(text, L"  한글|한")), SHOW(swprintf(text, 3, L"%d", 1234));
    wcsncat(wcscat(wcscpy(text, L"ab,"), L"cd,,"), L"efg", 2);
    SHOW(wcslen(text)), SHOW(wcschr(text, 'c') - text), SHOW(wcsrchr(text, ',') - text), SHOW(wcsstr(text, L",,") - text), SHOW(!wcschr(text, 'z'));
    SHOW(wcsspn(text, L"ba")), SHOW(wcscspn(text, L"ed")), SHOW(wcspbrk(text, L"f") - text), SHOW(wmemchr(text, 0, 16) - text);
    SHOW(wcsncmp(text, L"abz", 2)), SHOW(wcscmp(text, L"b") < 0), SHOW(wmemcmp(L"a\0c", L"a\0b", 3) > 0);
    for (wchar_t *word = wcstok(text, L",", &rest); word; word = wcstok(0, L",", &rest))
        fputws(word, stdout), putwchar('|');
    wmemmove(text + 1, wcsncpy(wmemset(text, 'x', 16), L"12", 4), 6);
    SHOW(text[4]), SHOW(text[5]), SHOW(wcstol(text, &rest, 0)), SHOW(rest - text), SHOW(wcstod(L" 2.5e1한", &rest)), SHOW(*rest);

    FILE *file = tmpfile();
    fwprintf(file, L"한%d\n글", 1), rewind(file);
    SHOW(fgetwc(file)), SHOW(wcslen(fgetws(text, 16, file))), SHOW(*fgetws(text, 16, file)), SHOW(!fgetws(text, 16, file));
    SHOW(MB_CUR_MAX), SHOW(mblen("한", 2)), SHOW(mbstowcs(text, "a한b", 2)), SHOW(wcstombs(narrow, L"a한글", 5)), SHOW(towupper(L'é'));
    for (const wchar_t *r = L"한É€\u3000\u00a0"; *r; r++)
        wprintf(L"%d%d%d%d%d%d ", !iswalpha(*r), !iswupper(*r), !iswspace(*r), !iswpunct(*r), !iswprint(*r), !iswblank(*r));
    putwchar('\n');
}
