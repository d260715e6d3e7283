! A marked line is a loop: @ entries, source iterations, FLOP.
module shapes
contains
  subroutine smooth(u, v, n)
    real(8) :: u(n, n), v(n, n)
    do j = 1, n ! @ 1 51 0
      do i = 2, n ! @ 51 2550 5100
        v(i, j) = u(i - 1, j) &
                + 0.5d0 * u(i, j)
      end do
    end do
  end subroutine
  subroutine arrays(u, v, n)
    real(8) :: u(n, n), v(n, n)
    do 10 j = 1, n ! @ 1 51 0
      u(:, j) = u(:, j) + v(:, j) ! @ 51 2601 2601
10  continue
  end subroutine
  subroutine whole(x, y, n)
    real(8) :: x(n), y(n)
    x = x * y ! @ 1 2601 2601
  end subroutine
  subroutine converge(x)
    real(8) :: x
    do while (x > 1) ! @ 1 20 20
      x = x * 0.5d0
    end do
  end subroutine
end module

program main
  use shapes
  real(8), allocatable :: u(:, :), v(:, :)
  real(8), volatile :: x = 2**20
  integer, volatile :: n = 51
  allocate(u(n, n), v(n, n))
  u = 1; v = 2
  call smooth(u, v, n)
  call arrays(u, v, n)
  call whole(u, v, n * n)
  call converge(x)
  print *, u(3, 3), x
end program
