! Region markers for Rooflight. Compile this file with the program; alone they do nothing.
!
!   use rooflight
!   call rooflight_begin("solve") ... call rooflight_end("solve")
!   call rooflight_pause() ... call rooflight_resume()
!
! Each is one Linux system call on a descriptor that no file has.
module rooflight
  use, intrinsic :: iso_c_binding, only: c_char, c_int, c_long
  implicit none
  private
  public :: rooflight_begin, rooflight_end, rooflight_pause, rooflight_resume

  interface
    function mark(descriptor, name, length, kind) bind(c, name="posix_fadvise")
      import :: c_char, c_int, c_long
      integer(c_int), value :: descriptor, kind
      character(kind=c_char), intent(in) :: name(*)
      integer(c_long), value :: length
      integer(c_int) :: mark
    end function mark
  end interface

contains

  subroutine rooflight_begin(name)
    character(len=*), intent(in) :: name
    call say(1_c_int, name)
  end subroutine rooflight_begin

  subroutine rooflight_end(name)
    character(len=*), intent(in) :: name
    call say(2_c_int, name)
  end subroutine rooflight_end

  subroutine rooflight_pause()
    call say(3_c_int, " ")
  end subroutine rooflight_pause

  subroutine rooflight_resume()
    call say(4_c_int, " ")
  end subroutine rooflight_resume

  subroutine say(kind, name)
    integer(c_int), intent(in) :: kind
    character(len=*), intent(in) :: name
    integer(c_int), volatile :: ignored
    ignored = mark(-1380929350_c_int, name, len_trim(name, c_long), kind)
  end subroutine say

end module rooflight
