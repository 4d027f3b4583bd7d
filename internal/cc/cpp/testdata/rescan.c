/* Rescanning: a macro never expands inside itself, however it gets there. */
#define self self + 1
#define ping pong ping
#define pong ping pong
self; ping; pong;

#define n 3
#define scale(a) scale(n * (a))
#undef n
#define n 2
#define alias scale
#define row row[0]
#define open alias(~
#define apply(a) a(pair)
#define pair 0, 1
#define same(a) a
scale(k + 1) + scale(scale(row)) % same(same(alias)(0) + same)(1);
alias(n + (3, 4) - pair) | open 5) & apply
	(scale) ^ apply(apply);

/* The rest of a call may come from the file, after the macro that named it has ended. */
#define times(a) a * more
#define more(a) times(a)
times(2)(9);

/* A name that was passed over stays as it is, also as an argument. */
#define hold same(hold
hold);
#define LEFT (
#define EMPTY
#define later(f) f EMPTY
same LEFT 1); later(same)(1); same(later(same)(1));

/* A function-like macro with no call is only a name. */
same; same
#define between 1
(2);

#define none() int
none() none( ) none(
);

/* Directives between arguments */
same(
#ifdef n
yes
#else
no
#endif
)
