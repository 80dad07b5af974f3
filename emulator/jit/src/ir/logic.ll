define private void @{MNEMONIC}({W}* %rd, {W}* %a) nounwind {
  %old = load {W}, {W}* %rd, align 8
  %operand = load {W}, {W}* %a, align 8
  %new = {RESULT}
  store {W} %new, {W}* %rd, align 8
  ret void
}
