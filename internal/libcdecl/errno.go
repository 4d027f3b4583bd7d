package libcdecl

import "strconv"

// Errno is one of Linux's error numbers.
type Errno int

// The errors that the library and the system calls give.
const (
	EPERM        Errno = 1
	ENOENT       Errno = 2
	ESRCH        Errno = 3
	EBADF        Errno = 9
	ECHILD       Errno = 10
	EAGAIN       Errno = 11
	ENOMEM       Errno = 12
	EACCES       Errno = 13
	EFAULT       Errno = 14
	EEXIST       Errno = 17
	ENODEV       Errno = 19
	ENOTDIR      Errno = 20
	EISDIR       Errno = 21
	EINVAL       Errno = 22
	EMFILE       Errno = 24
	ENOTTY       Errno = 25
	EFBIG        Errno = 27
	ENOSPC       Errno = 28
	ESPIPE       Errno = 29
	EDOM         Errno = 33
	ERANGE       Errno = 34
	ENAMETOOLONG Errno = 36
	ENOSYS       Errno = 38
	EOVERFLOW    Errno = 75
	EILSEQ       Errno = 84
)

// The texts are what strerror gives in the C locale, so a program prints them in no other language.
var errnos = [...]struct{ name, text string }{
	{"", "Success"},
	{"EPERM", "Operation not permitted"},
	{"ENOENT", "No such file or directory"},
	{"ESRCH", "No such process"},
	{"EINTR", "Interrupted system call"},
	{"EIO", "Input/output error"},
	{"ENXIO", "No such device or address"},
	{"E2BIG", "Argument list too long"},
	{"ENOEXEC", "Exec format error"},
	{"EBADF", "Bad file descriptor"},
	{"ECHILD", "No child processes"},
	{"EAGAIN", "Resource temporarily unavailable"},
	{"ENOMEM", "Cannot allocate memory"},
	{"EACCES", "Permission denied"},
	{"EFAULT", "Bad address"},
	{"ENOTBLK", "Block device required"},
	{"EBUSY", "Device or resource busy"},
	{"EEXIST", "File exists"},
	{"EXDEV", "Invalid cross-device link"},
	{"ENODEV", "No such device"},
	{"ENOTDIR", "Not a directory"},
	{"EISDIR", "Is a directory"},
	{"EINVAL", "Invalid argument"},
	{"ENFILE", "Too many open files in system"},
	{"EMFILE", "Too many open files"},
	{"ENOTTY", "Inappropriate ioctl for device"},
	{"ETXTBSY", "Text file busy"},
	{"EFBIG", "File too large"},
	{"ENOSPC", "No space left on device"},
	{"ESPIPE", "Illegal seek"},
	{"EROFS", "Read-only file system"},
	{"EMLINK", "Too many links"},
	{"EPIPE", "Broken pipe"},
	{"EDOM", "Numerical argument out of domain"},
	{"ERANGE", "Numerical result out of range"},
	{"EDEADLK", "Resource deadlock avoided"},
	{"ENAMETOOLONG", "File name too long"},
	{"ENOLCK", "No locks available"},
	{"ENOSYS", "Function not implemented"},
	{"ENOTEMPTY", "Directory not empty"},
	{"ELOOP", "Too many levels of symbolic links"},
	EOVERFLOW: {"EOVERFLOW", "Value too large for defined data type"},
	EILSEQ:    {"EILSEQ", "Invalid or incomplete multibyte or wide character"},
}

func (e Errno) known() bool { return e >= 0 && int(e) < len(errnos) && errnos[e].text != "" }

// Name returns the name of the error's macro, such as ENOENT, or "" for no error.
func (e Errno) Name() string {
	if !e.known() {
		return strconv.Itoa(int(e))
	}
	return errnos[e].name
}

// Text returns what strerror does.
func (e Errno) Text() string {
	if !e.known() {
		return "Unknown error " + strconv.Itoa(int(e))
	}
	return errnos[e].text
}

// Result returns what a system call that fails with e returns.
func (e Errno) Result() int64 { return -int64(e) }

// ErrnoOf returns the error in a system call's result, or 0.
func ErrnoOf(result int64) Errno {
	const maxErrno = 4095
	if result < 0 && result >= -maxErrno {
		return Errno(-result)
	}
	return 0
}
