! Linear shallow-water equations, in array statements. `program STEPS` prints a result and the time taken.
program shallow_water
  implicit none
  integer :: n = 300, steps, i
  integer(8) :: began, ended, rate
  real(8), allocatable :: h(:, :), u(:, :), v(:, :)
  character(20) :: argument

  call get_command_argument(1, argument)
  read (argument, *) steps
  allocate (h(n, n), u(n, n), v(n, n))
  h = reshape([(1 + 0.01d0*mod(i, 17), i=1, n*n)], [n, n])
  u = 0
  v = 0
  call advance(h, u, v, n)
  call system_clock(began, rate)
  do i = 1, steps
    call advance(h, u, v, n)
  end do
  call system_clock(ended)
  print '(a, es16.8)', 'result ', sum(h**2)
  print '(a, f12.6)', 'seconds ', real(ended - began, 8)/rate

contains

  subroutine advance(h, u, v, n)
    integer, intent(in) :: n
    real(8), intent(inout) :: h(n, n), u(n, n), v(n, n)
    u(2:n, :) = u(2:n, :) - 0.1d0*(h(2:n, :) - h(1:n - 1, :))
    v(:, 2:n) = v(:, 2:n) - 0.1d0*(h(:, 2:n) - h(:, 1:n - 1))
    h(:n - 1, :n - 1) = h(:n - 1, :n - 1) - 0.1d0*(u(2:, :n - 1) - u(:n - 1, :n - 1) + v(:n - 1, 2:) - v(:n - 1, :n - 1))
  end subroutine
end program
