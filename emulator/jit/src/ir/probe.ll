; Asks the engine's probe about the instruction at %address, and returns whether to skip it. Like a port, the probe
; hears of no instruction beyond a reason to stop, or beyond the budget.
define private i1 @probe(%Control* %control, %Ports* %ports, i32 %address, {W}** %registers, {W}* %data) nounwind {
  %reached = call i1 @is_reached(%Control* %control, i32 %address)
  br i1 %reached, label %ask, label %execute
ask:
  %place = getelementptr %Ports, %Ports* %ports, i32 0, i32 1
  %before = load i32 (%Ports*, i32, %Control*, {W}**, {W}*)*, i32 (%Ports*, i32, %Control*, {W}**, {W}*)** %place
  %fate = call i32 %before(%Ports* %ports, i32 %address, %Control* %control, {W}** %registers, {W}* %data)
  switch i32 %fate, label %skip [
    i32 0, label %execute
    i32 {Refused}, label %refuse
  ]
refuse:
  call void @stop(%Control* %control, i32 %address, i32 {Refused}, i32 0)
  ret i1 false
execute:
  ret i1 false
skip:
  ret i1 true
}

; A probe can lead a run along paths that no image has, so its cycles are not counted.
define private void @travel(%Control* %control, i32 %start, i32 %end, i32 %target) nounwind {
  ret void
}

define private i64 @cycles(%Control* %control, i32 %address) nounwind {
  ret i64 0
}
