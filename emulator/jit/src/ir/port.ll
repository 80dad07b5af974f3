; What the engine does for native code can be seen after a trap: entropy is drawn, and a message is read. So unlike
; an instruction, it is not asked once a reason to stop is on record, or if the budget ends before %address.
define private i1 @is_reached(%Control* %control, i32 %address) nounwind {
  %budget.place = getelementptr %Control, %Control* %control, i32 0, i32 7
  %cause.place = getelementptr %Control, %Control* %control, i32 0, i32 9
  %budget = load i32, i32* %budget.place
  %cause = load i32, i32* %cause.place
  %start = call i32 @target(%Control* %control)
  %issued = sub i32 %address, %start
  %affordable = icmp ult i32 %issued, %budget
  %running = icmp eq i32 %cause, 0
  %reached = and i1 %running, %affordable
  ret i1 %reached
}

; A move to or from a port, which the engine carries out. %word is its rs or its rd.
define private void @port(%Control* %control, %Ports* %ports, i32 %address, {W}* %word) nounwind {
  %reached = call i1 @is_reached(%Control* %control, i32 %address)
  br i1 %reached, label %move, label %done
move:
  %place = getelementptr %Ports, %Ports* %ports, i32 0, i32 0
  %carry_out = load i32 (%Ports*, i32, {W}*)*, i32 (%Ports*, i32, {W}*)** %place
  %cause.new = call i32 %carry_out(%Ports* %ports, i32 %address, {W}* %word)
  %refused = icmp ne i32 %cause.new, 0
  br i1 %refused, label %refuse, label %done
refuse:
  call void @stop(%Control* %control, i32 %address, i32 %cause.new, i32 0)
  ret void
done:
  ret void
}
