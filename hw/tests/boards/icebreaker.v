// The iCEBreaker behind the pins that ulx3s.cpp drives.
module icebreaker_bench (input wire clk_25mhz, button, uart_rx, output wire uart_tx, led_running);
  wire led_running_n;
  ecc19_icebreaker board (.clk_12mhz(clk_25mhz), .button_n(!button), .uart_rx(uart_rx), .uart_tx(uart_tx), .led_running_n(led_running_n));
  assign led_running = !led_running_n;
endmodule
