/* defmt's own script would replace the host's. This one adds to it. The address 0 is reserved. */
SECTIONS { .defmt 0 (INFO) : { . = 1; KEEP(*(.defmt.*)) } } INSERT AFTER .comment;
