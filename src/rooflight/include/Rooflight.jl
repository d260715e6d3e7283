"""
Region markers for Rooflight. Alone they do nothing.

    using Rooflight
    @region "solve" solve!(u)
    Rooflight.pause(); Rooflight.resume()

Each is one Linux system call on a descriptor that no file has.
"""
module Rooflight

export @region

# A symbol's text never moves or goes, which 0x100 tells the collector.
@inline function mark(kind, name::Symbol)
    @static if Sys.islinux() && Sys.WORD_SIZE == 64
        text = Base.unsafe_convert(Ptr{UInt8}, name)
        length = ccall(:strlen, Csize_t, (Ptr{UInt8},), text)
        ccall(:posix_fadvise, Cint, (Cint, Ptr{UInt8}, Csize_t, Cint), -0x524F4F46 % Cint, text, length, kind | 0x100)
    end
    return nothing
end

"Stop measuring, in all threads, until `resume`."
pause() = mark(3, :pause)

"Measure from here on, after `pause` or `--start-paused`."
resume() = mark(4, :resume)

"`@region name code` runs `code` as the named region and gives its value. Like `@time`, it opens no scope."
macro region(name, code)
    symbol = name isa String ? QuoteNode(Symbol(name)) : :(Symbol($(esc(name))))
    quote
        local name = $symbol
        mark(1, name)
        $(Expr(:tryfinally, esc(code), :(mark(2, name))))
    end
end

end
