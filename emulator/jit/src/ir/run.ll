; A native model of ecc19 firmware. `ecc19 asm --format llvm-header` declares its entry for C.

; All that a run changes, apart from its words.
%Control = type {
  i32, i32, i32,               ; 0 the flag, 1 the pointer, 2 X
  i32, [{CALL_DEPTH} x i32],              ; 3 the depth of 4, the return addresses
  i32, [{LOOP_DEPTH} x i32],              ; 5 the depth of 6, the turns that each loop has left
  i32, i32,                    ; 7 the budget that is left at 8, the target of the last jump
  i32, i32, i32,               ; 9 the cause, 10 the address and 11 the code of the run's end
  i32, i64,                    ; 12 the stage, 13 the cycles of the known legs
  [{RESOURCES} x i64], [{RING} x i64]       ; the timeline: 14 when each resource is ready, 15 the write port's reservations
}
%Outcome = type { i64, i32, i32, i32 }

define void @{RUN}(i32 %entry, i32 %budget, {W}* %key, {W}* %inputs, {W}* %outputs, %Outcome* %outcome{PORTS})
    nounwind{ATTRIBUTES} {
  %control = alloca %Control, align 8
  %memory = alloca [{DATA_LIMBS} x i64]
  %data = bitcast [{DATA_LIMBS} x i64]* %memory to {W}*

  ; Zeros up to the ring, and in the ring a cycle that never comes.
  %control.limbs = bitcast %Control* %control to i64*
  %ring = getelementptr %Control, %Control* %control, i32 0, i32 15, i32 0
  %ring.end = getelementptr i64, i64* %ring, i32 {RING}
  call void @fill(i64* %control.limbs, i64* %ring, i64 0)
  call void @fill(i64* %ring, i64* %ring.end, i64 -1)
  %budget.place = getelementptr %Control, %Control* %control, i32 0, i32 7
  %target.place = getelementptr %Control, %Control* %control, i32 0, i32 8
  store i32 %budget, i32* %budget.place
  store i32 %entry, i32* %target.place
  call void @travel(%Control* %control, i32 0, i32 0, i32 %entry)

  %constants = bitcast {CONSTANTS_TYPE}* @constants to {W}*
  %data.inputs = call {W}* @word({W}* %data, i32 {CONSTANT_END})
  %data.scratch = call {W}* @word({W}* %data, i32 {INPUT_END})
  %data.outputs = call {W}* @word({W}* %data, i32 {SCRATCH_END})
  %data.end = call {W}* @word({W}* %data, i32 {DATA_END})
  call void @copy({W}* %data, {W}* %data.inputs, {W}* %constants)
  call void @copy({W}* %data.inputs, {W}* %data.scratch, {W}* %inputs)
  call void @clear({W}* %data.scratch, {W}* %data.end)

  call void @program(%Control* %control, {W}* %data, {W}* %key{PORTS})

  %cause.place = getelementptr %Control, %Control* %control, i32 0, i32 9
  %address.place = getelementptr %Control, %Control* %control, i32 0, i32 10
  %code.place = getelementptr %Control, %Control* %control, i32 0, i32 11
  %cause = load i32, i32* %cause.place
  %address = load i32, i32* %address.place
  %code = load i32, i32* %code.place
  %cycles = call i64 @cycles(%Control* %control, i32 %address)
  %halted = icmp eq i32 %cause, {Halted}
  %reported = select i1 %halted, i32 0, i32 %cause
  %with.cycles = insertvalue %Outcome undef, i64 %cycles, 0
  %with.cause = insertvalue %Outcome %with.cycles, i32 %reported, 1
  %with.address = insertvalue %Outcome %with.cause, i32 %address, 2
  %with.code = insertvalue %Outcome %with.address, i32 %code, 3
  store %Outcome %with.code, %Outcome* %outcome

  %cleared.end = select i1 %halted, {W}* %data.outputs, {W}* %data.end
  call void @clear({W}* %data.outputs, {W}* %cleared.end)
  %count = sub i32 {DATA_END}, {SCRATCH_END}
  %outputs.end = call {W}* @word({W}* %outputs, i32 %count)
  call void @copy({W}* %outputs, {W}* %outputs.end, {W}* %data.outputs)
  ret void
}

; The word at an index. Versions of LLVM pad wide integers differently, so this counts in limbs.
define private {W}* @word({W}* %words, i32 %index) nounwind {
  %limbs = bitcast {W}* %words to [{LIMBS} x i64]*
  %place = getelementptr [{LIMBS} x i64], [{LIMBS} x i64]* %limbs, i32 %index
  %word = bitcast [{LIMBS} x i64]* %place to {W}*
  ret {W}* %word
}

define private void @fill(i64* %start, i64* %end, i64 %limb) nounwind {
entry:
  br label %test
test:
  %place = phi i64* [ %start, %entry ], [ %next, %step ]
  %more = icmp ne i64* %place, %end
  br i1 %more, label %step, label %done
step:
  store i64 %limb, i64* %place
  %next = getelementptr i64, i64* %place, i32 1
  br label %test
done:
  ret void
}

define private void @clear({W}* %start, {W}* %end) nounwind {
  %start.limb = bitcast {W}* %start to i64*
  %end.limb = bitcast {W}* %end to i64*
  call void @fill(i64* %start.limb, i64* %end.limb, i64 0)
  ret void
}

define private void @copy({W}* %start, {W}* %end, {W}* %source) nounwind {
entry:
  br label %test
test:
  %to = phi {W}* [ %start, %entry ], [ %to.next, %step ]
  %from = phi {W}* [ %source, %entry ], [ %from.next, %step ]
  %more = icmp ne {W}* %to, %end
  br i1 %more, label %step, label %done
step:
  call void @move({W}* %to, {W}* %from)
  %to.next = call {W}* @word({W}* %to, i32 1)
  %from.next = call {W}* @word({W}* %from, i32 1)
  br label %test
done:
  ret void
}
