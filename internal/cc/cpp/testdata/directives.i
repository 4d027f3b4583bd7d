1 2 + 3 "one two"
1 a a 0x1e+1 1.e-3f 1..2 a+++++b a.b...c x<<=1 $dollar \U0000d569\U0000acc4 caf\U000000e9
taken
arithmetic
elifdef
first 1 "testdata/first/chain.h" "testdata/directives.c"
second 2
beside 1
       
once
found
known
       
       
SPLIT here
       



1 MISSING
#pragma pack(push, 1)
before
#pragma pack(pop)
 after
58 59 0 1 2 2 "testdata/directives.c" "directives.c"
100
200 "other.c"
7 "marker.c" 201710L 1 unsigned int
