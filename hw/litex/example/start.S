/* The reset vector. The program has no variables outside its stack, so there are none to set up. */

    .section .text.start
    .global _start
_start:
    la      sp, stack_top
    call    main
1:  j       1b
