"a + b" "" "\"a\\n\" '\\'' L\"\\\"\"" ": @\n" "<: %:%: %>" "a b"
"v2.h" "a b" "--" "a" "8"
"[1 2][ 1;2 ]" "[ ][ ; ]"
"both" "both" ", again" 1e 1e+ <<= L'a' u8"s" .5 a bc d %:%:
123, 45, 67, 89, 10, 11, 12, end
"p ## q"
L"word"
"c" cd <% <: :> %>
puts("one, two,three") puts("") ((a > b) ? 0 : printf("%d", (1, 2))) ((a) ? 0 : printf())
printf("a") printf("a",) printf("a", 1, 2) printf("a", ) printf("a", log("b")) f(0) f(0,1) g(1) "" g(1, 2, 3) "2, 3"
f(0 , a, b) f(0 ) f(0 ) S p S q = { 1, 2 } ab, c, d "" "zz zz" left right
