INCLUDE regions.ld
ENTRY(_start)

SECTIONS {
    .text : { *(.text.start) *(.text .text.* .rodata .rodata.* .srodata .srodata.*) } > rom
    .data : { *(.data .data.* .sdata .sdata.* .bss .bss.* .sbss .sbss.*) } > sram
}

ASSERT(SIZEOF(.data) == 0, "start.S sets up no static variables")
stack_top = ORIGIN(sram) + LENGTH(sram);
