package machine

// dropUnusedFlags turns each add or sub whose flags the block overwrites unread into the lea that does the same sum.
func dropUnusedFlags(block []uop) {
	needed := true
	for i := len(block) - 1; i >= 0; i-- {
		u := &block[i]
		info := opcodeInfos[u.plain]
		if !needed {
			switch adds, constant := u.plain == opAdd32 || u.plain == opAdd64, u.src == zero; {
			case adds && constant:
				u.plain, u.base, u.disp = offsetOps[info.size], u.dst, u.imm
			case adds:
				u.plain, u.base, u.scale = addressOps[info.size], u.dst, 1
			case constant && (u.plain == opSub32 || u.plain == opSub64):
				u.plain, u.base, u.disp = offsetOps[info.size], u.dst, -u.imm
			}
		}
		if info.flags != passesFlags {
			needed = info.flags == needsFlags
		}
	}
}
