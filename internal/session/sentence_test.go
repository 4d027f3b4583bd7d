package session

import "testing"

// Each program's sentence is that of the step which arrives at the label here.
func TestSentences(t *testing.T) {
	const frame = "main: call f / ret / f: push ebp / mov ebp, esp / sub esp, 8 / "
	const text = "section .data / s: db 'hi', 0 / section .text / main: "
	for _, c := range []struct{ text, english, korean string }{
		{"main: call f / ret / f: push ebp / here: mov ebp, esp / pop ebp / ret", "Saves main's frame pointer.", "main의 프레임 포인터를 저장합니다."},
		{frame + "here: mov dword [ebp-4], 1 / leave / ret", "Reserves 8 bytes for f's locals.", "f의 지역 변수용으로 8바이트를 확보합니다."},
		{frame + "leave / here: ret", "Releases f's locals and restores main's frame pointer.", ""},
		{frame + "mov eax, [ebp-8] / here: leave / ret", "Loads local 1 into eax, but nothing has set it, so its value (0) is a leftover.", ""},
		{"main: push 7 / here: call f / ret / f: mov eax, [esp+4] / ret 4", "Pushes 7 as argument 1 of f.", "상수(7)를 f의 인자 1 자리에 푸시합니다."},
		{"main: push 7 / call f / here: ret / f: mov eax, [esp+4] / ret 4", "Returns to main with 7 in eax, and removes 4 bytes of arguments.", "eax에 값(7)을 담은 채 main 함수로 복귀하면서 인자 4바이트를 정리합니다."},
		{"main: mov esi, 7 / here: call f / ret / f: lea eax, [rsi+1] / ret", "Sets esi to 7. That is argument 2 of f.", ""},
		{"main: push back / here: jmp f / back: ret / f: ret", "Pushes the address of back as return address of f.", ""},
		{"main: and esp, -16 / here: hlt", "Aligns the stack, by rounding esp down to a multiple of 16.", ""},
		{"main: mov eax, 5 / cmp eax, 3 / mov eax, 0 / jg here / nop / here: ret", "Jumps to here, because the earlier eax (5) is greater than 3.", "바뀌기 전 eax의 값(5)이 3보다 크므로 here 위치로 점프합니다."},
		{"main: mov eax, -1 / cmp eax, 3 / jb main / here: ret", "Does not jump to main, because eax (4294967295) is not less than 3, taken as unsigned.", "부호 없는 수로 보면 eax의 값(4294967295)이 3보다 작지 않으므로 main 위치로 점프하지 않습니다."},
		{"main: mov ecx, 1 / dec ecx / jnz main / here: ret", "Does not jump to main, because ecx is 0.", ""},
		{"main: mov eax, -2 / test eax, eax / jg main / here: ret", "Does not jump to main, because eax (-2) is not greater than 0.", ""},
		{"main: mov al, 6 / test al, 1 / sete bl / here: ret", "Sets bl to 1, because al (6) and 1 have no bit in common.", ""},
		{"main: mov al, 127 / add al, 1 / jno main / here: ret", "Does not jump to main, because the sum did not fit as a signed number (OF=1).", ""},
		{"main: fld1 / fldz / fcomip st0, st1 / jae main / here: ret", "Does not jump to main, because st0 (0) is less than st1 (1).", ""},
		{"main: mov eax, -7 / cdq / mov ecx, 2 / idiv ecx / here: ret", "Divides edx:eax (-7) by ecx (2), giving -3 in eax and a remainder of -1 in edx.", ""},
		{"main: mov eax, -1 / mov ecx, 2 / mul ecx / here: ret", "Multiplies eax (4294967295) by ecx (2), giving 8589934590 in edx:eax.", ""},
		{"main: mov al, 200 / movzx ecx, al / here: ret", "Puts al (200) in ecx, filling the upper bits with zeros.", ""},
		{"main: fld1 / fld1 / fadd st0, st0 / fdivp st1, st0 / here: ret", "Divides st1 (1) by st0 (2), giving 0.5.", ""},
		{"main: mov eax, 3 / cvtsi2sd xmm0, eax / mulsd xmm0, xmm0 / here: ret", "Multiplies xmm0 (3) by xmm0 (3), giving 9.", ""},
		{"main: mov eax, 7 / popcnt ecx, eax / here: ret", "Runs popcnt: ecx is now 3.", ""},
		{"section .data / n: dd 4 / section .text / main: shl dword [n], 2 / here: ret", "Shifts n (4) left by 2, giving 16.", ""},
		{"main: mov rax, 0xffffffff / here: ret", "Sets rax to 4294967295.", ""},
		{"main: mov al, 200 / here: ret", "Sets al to 200 (-56 if signed).", "al에 값(200, 부호 있는 수로는 -56)을 넣습니다."},
		{"main: mov al, -56 / here: ret", "Sets al to -56.", ""},
		{"main: mov bl, 5 / cmp bl, 200 / ja main / here: ret", "Does not jump to main, because bl (5) is not greater than 200, taken as unsigned.", ""},
		{"main: mov eax, -2 / shr eax, 1 / here: ret", "Shifts eax (4294967294) right by 1, giving 2147483647.", ""},
		{"main: mov eax, 0x1234 / and eax, 0xff00 / here: ret", "ANDs eax (0x1234) with 0xff00, giving 0x1200.", ""},
		{"main: sub eax, eax / setz al / cmovne eax, ebx / here: ret", "Leaves eax as it is, because the earlier eax is 0.", ""},
		{"main: mov eax, 9 / sub eax, 10 / jge main / here: ret", "Does not jump to main, because the earlier eax (9) is less than 10.", ""},
		{"main: mov eax, -1 / dec eax / jg main / here: ret", "Does not jump to main, because eax (-2) is not greater than 0.", ""},
		{"main: mov al, -128 / dec al / jge main / here: ret", "Does not jump to main, because the flags are SF=0, OF=1.", ""},
		{"main: mov eax, 1 / shr eax, 1 / jnz main / here: ret", "Does not jump to main, because eax is 0.", ""},
		{"main: mov eax, 1 / xor ecx, ecx / shr eax, cl / jnz main / here: ret", "Does not jump to main, because the flags are ZF=1.", ""},
		{"main: mov ecx, 1 / loop main / here: ret", "Counts ecx down to 0, so it does not go back to main.", ""},
		{"main: mov ecx, 5 / mov eax, 2 / cmp eax, 2 / loopne main / here: ret", "Counts ecx down to 4, but leaves the loop, because eax (2) equals 2.", ""},
		{text + "push s / here: pop eax / ret", `Pushes the address of "hi" onto the stack.`, `상수("hi"의 주소)를 스택에 푸시합니다.`},
		{text + "mov eax, s / mov ecx, eax / here: ret", `Copies eax (the address of "hi") to ecx.`, ""},
		{"main: mov ecx, back / jmp here / back: ret / here: jmp ecx", "Jumps to here, with the address to come back to (back) kept in ecx; nothing is pushed.", ""},
		{"global f / main: mov ecx, here / jmp f / here: ret / f: jmp ecx", "Jumps to here.", ""},
		{"main: push ebp / mov ebp, esp / leave / here: ret", "Restores _start's frame pointer.", ""},
		{"main: push ebp / mov ebp, esp / mov esp, ebp / here: pop ebp / ret", "Releases nothing: esp is already there.", ""},
		{frame + "fldpi / fistp dword [ebp-4] / here: leave / ret", "Stores st0 (3.141592653589793) in local 1, and pops it off the x87 register stack. There it becomes 3.", ""},
		{frame + "fld1 / fstp qword [ebp-8] / mov eax, [ebp-8] / here: leave / ret", "Loads bytes 0 to 3 of local 1 (0) into eax.", ""},
		{"main: mov eax, 3 / cvtsi2sd xmm0, eax / movq rax, xmm0 / here: ret", "Copies 8 bytes (0x4008000000000000, or 3 as a real number) from xmm0 to rax.", ""},
		{"main: movapd xmm1, xmm0 / here: ret", "Copies all 16 bytes of xmm0 to xmm1.", ""},
		{"main: push 2 / here: push 1 / call f / add esp, 4 / add esp, 4 / ret / f: ret", "Pushes 2 as argument 2 of f.", ""},
		{"extern puts / main: push 5 / here: call puts", "Pushes 5 as argument 1 (text) of puts.", ""},
		{"extern free / main: push main / here: call free", "Pushes the address of main as argument 1 (block) of free.", ""},
		{"main: mov eax, 6 / mov ebx, 99 / int 0x80 / here: ret", "Asks Linux for close(99), which fails with EBADF.", "리눅스가 close(99) 시스템 콜을 처리하다가 EBADF 오류로 실패합니다."},
	} {
		if got := at(t, run(t, "a.asm", whole(c.text)), "here").Sentence; got != c.english {
			t.Errorf("%s:\n got %s\nwant %s", c.text, got, c.english)
		}
		if got := at(t, run(t, "a.asm", whole(c.text), inKorean), "here").Sentence; c.korean != "" && got != c.korean {
			t.Errorf("%s:\n got %s\nwant %s", c.text, got, c.korean)
		}
	}
}
