/* Runs single instructions on the real processor, for native_test.go.
 *
 * It reads states from standard input, runs each for one step under the trap
 * flag, and writes what it became. A signal handler swaps the registers in and
 * out. There is no C library, so an instruction may do as it likes with fs and gs.
 */
#define _GNU_SOURCE
#include <asm/ldt.h>
#include <asm/prctl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <ucontext.h>

enum { PAGE = 4096, CODE = 0x10000000, CODE_OFFSET = 0x800, DATA = 0x20000000, TRAP_FLAG = 0x100 };

static struct {
	uint8_t fx[512];
	uint64_t r[16], pc, flags, fs_base, gs_base, fault_address;
	uint16_t selectors[6], signal, vector;
	uint8_t code[24];
	uint8_t memory[2 * PAGE];
} __attribute__((aligned(16))) state;

static void copy(void *to, const void *from, unsigned long size)
{
	__asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
}

#define TEXT(x) #x
#define NUMBER(x) TEXT(x)

#ifdef __x86_64__

static const int registers[] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
                                REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};
enum { PC = REG_RIP, FX_OFFSET = 0 };
#define SYSCALL "syscall"
#define FXRSTOR "fxrstor64"

static long sys(long number, long a, long b, long c, long d)
{
	register long r10 __asm__("r10") = d, r8 __asm__("r8") = -1, r9 __asm__("r9") = 0;
	__asm__ volatile(SYSCALL : "+a"(number) : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9) : "rcx", "r11", "memory");
	return number;
}

static long map(long address, long size, long protection)
{
	return sys(SYS_mmap, address, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED);
}

static void set_segments(greg_t *context)
{
	(void)context;
	__asm__ volatile("mov %0, %%es; mov %0, %%ds" : : "r"(0));
	sys(SYS_arch_prctl, ARCH_SET_FS, state.fs_base, 0, 0);
	sys(SYS_arch_prctl, ARCH_SET_GS, state.gs_base, 0, 0);
}

static void get_segments(const greg_t *context)
{
	uint16_t *s = state.selectors;
	__asm__ volatile("mov %%es, %0; mov %%ds, %1; mov %%fs, %2; mov %%gs, %3" : "=m"(s[0]), "=m"(s[3]), "=m"(s[4]), "=m"(s[5]));
	s[1] = context[REG_CSGSFS];
	s[2] = context[REG_CSGSFS] >> 48;
	sys(SYS_arch_prctl, ARCH_GET_FS, (long)&state.fs_base, 0, 0);
	sys(SYS_arch_prctl, ARCH_GET_GS, (long)&state.gs_base, 0, 0);
}

#else

static const int registers[] = {REG_EAX, REG_ECX, REG_EDX, REG_EBX, REG_ESP, REG_EBP, REG_ESI, REG_EDI};
static const int segments[] = {REG_ES, REG_CS, REG_SS, REG_DS, REG_FS, REG_GS};
enum { PC = REG_EIP, FX_OFFSET = 112 }; /* fsave's image comes first */
#define SYSCALL "int $0x80"
#define FXRSTOR "fxrstor"

static long sys(long number, long a, long b, long c, long d)
{
	__asm__ volatile(SYSCALL : "+a"(number) : "b"(a), "c"(b), "d"(c), "S"(d) : "memory");
	return number;
}

static long map(long address, long size, long protection)
{
	long arguments[] = {address, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0};
	return sys(SYS_mmap, (long)arguments, 0, 0, 0);
}

static void set_segments(greg_t *context)
{
	for (int i = 4; i < 6; i++) {
		struct user_desc descriptor = {
			.entry_number = state.selectors[i] >> 3, .base_addr = i == 4 ? state.fs_base : state.gs_base,
			.limit = 0xfffff, .seg_32bit = 1, .limit_in_pages = 1, .useable = 1};
		sys(SYS_set_thread_area, (long)&descriptor, 0, 0, 0);
		context[segments[i]] = state.selectors[i];
	}
}

static void get_segments(const greg_t *context)
{
	for (int i = 0; i < 6; i++)
		state.selectors[i] = context[segments[i]];
}

#endif

enum { REGISTER_COUNT = sizeof registers / sizeof *registers };

void return_from_signal(void);
__asm__("return_from_signal: mov $" NUMBER(SYS_rt_sigreturn) ", %eax; " SYSCALL);

/* The first signal of a pair starts the instruction, and the second ends it. */
static void on_signal(int signal, siginfo_t *info, ucontext_t *frame)
{
	static gregset_t own;
	static int running;
	__asm__ volatile("push $0; popf"); /* AC and ID would outlive the instruction that set them */
	greg_t *context = frame->uc_mcontext.gregs;
	if ((running = !running)) {
		copy(own, context, sizeof own);
		for (int i = 0; i < REGISTER_COUNT; i++)
			context[registers[i]] = state.r[i];
		context[PC] = state.pc;
		context[REG_EFL] = state.flags | TRAP_FLAG;
		set_segments(context);
		return;
	}
	for (int i = 0; i < REGISTER_COUNT; i++)
		state.r[i] = (unsigned long)context[registers[i]];
	state.pc = (unsigned long)context[PC];
	state.flags = (unsigned long)context[REG_EFL];
	state.signal = signal == SIGTRAP && info->si_code == TRAP_TRACE ? 0 : signal;
	state.vector = context[REG_TRAPNO];
	state.fault_address = (unsigned long)info->si_addr;
	get_segments(context);
	copy(state.fx, (char *)frame->uc_mcontext.fpregs + FX_OFFSET, sizeof state.fx);
	copy(context, own, sizeof own);
}

static int transfer(long call, long file)
{
	for (long done = 0, n; done < (long)sizeof state; done += n)
		if ((n = sys(call, file, (long)&state + done, sizeof state - done, 0)) <= 0)
			return 0;
	return 1;
}

__attribute__((force_align_arg_pointer)) void _start(void)
{
	enum { HAS_RESTORER = 0x04000000, AUTO_DISARM = INT32_MIN };
	static char signal_stack[1 << 16];
	/* With this flag the kernel starts at the top even if a wild stack pointer is inside. */
	static const stack_t stack = {.ss_sp = signal_stack, .ss_flags = AUTO_DISARM, .ss_size = sizeof signal_stack};
	static const struct {
		void *handler;
		unsigned long flags;
		void *restorer;
		uint64_t mask;
	} action = {on_signal, SA_SIGINFO | SA_ONSTACK | HAS_RESTORER, return_from_signal, 0};
	static const int signals[] = {SIGILL, SIGTRAP, SIGBUS, SIGFPE, SIGSEGV};
	sys(SYS_sigaltstack, (long)&stack, 0, 0, 0);
	for (unsigned i = 0; i < sizeof signals / sizeof *signals; i++)
		sys(SYS_rt_sigaction, signals[i], (long)&action, 0, sizeof action.mask);

	map(CODE, PAGE, PROT_NONE);
	map(DATA, sizeof state.memory, PROT_READ | PROT_WRITE);
	map(DATA + sizeof state.memory, PAGE, PROT_READ);
	while (transfer(SYS_read, 0)) {
		sys(SYS_mprotect, CODE, PAGE, PROT_READ | PROT_WRITE, 0);
		copy((void *)(CODE + CODE_OFFSET), state.code, sizeof state.code);
		sys(SYS_mprotect, CODE, PAGE, PROT_READ | PROT_EXEC, 0);
		copy((void *)DATA, state.memory, sizeof state.memory);
		__asm__ volatile(FXRSTOR " %0; int3; fninit" : : "m"(state) : "memory");
		copy(state.memory, (void *)DATA, sizeof state.memory);
		transfer(SYS_write, 1);
	}
	sys(SYS_exit, 0, 0, 0, 0);
}
