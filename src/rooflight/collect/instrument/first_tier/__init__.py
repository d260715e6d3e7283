"""The first tier: a quick translator for installed code, of which most runs a few times and is never looked at.

The tuned translator (`translate/`) is Python, and takes 6 microseconds for an instruction. An interpreter and its
compiler run millions of different instructions, so a first run would wait a minute for it. The first tier is a compiled
routine (`routine.py`) that copies a function in one pass. It finds no loops, inlines nothing and links no calls, so its
code is slower. Whatever proves hot is therefore *promoted*: handed to the tuned translator.

The routine knows nothing of what instructions mean, or of what to write for them. It learns both from the one decoder
and emitter, as it goes:

- A *form* is what all instructions have in common whose leading bytes are alike: their size, and whether they can be
  copied as they are. The instruction set gives only the key that tells forms apart (`isa/NAME/emit/forms.py`).
- A *stencil* is what the emitter wrote for one other instruction, with holes for the numbers that vary (`stencils.py`).

When the routine meets a key that it does not know, it stops. `learning.py` asks the decoder and the emitter, and lets
it go on. A few thousand answers serve for the largest program. A function with anything unusual, such as a system
call, is left to the tuned translator.

Counters follow the method in the overview of `counters`, with a plainer choice of arcs. A block is *open* if it has an
entry stub or a branch leads back to it. All arcs to it lead OUTSIDE, and it counts its arrivals from there. A
conditional branch counts the way that falls through. All other arcs lead forward, so they form no cycle:

    f:  test edi, edi       entry stub of f, count the arc from OUTSIDE
        je   done           test edi, edi
    top:                    je   done
        dec  edi            count the arc that falls through, which leads OUTSIDE
        jne  top        top: count the arc from OUTSIDE
    done:                   dec edi; jne top
        ret                 count the arc that falls through to `done`
                        done: look up the return address

The engine reads the counters now and then, and promotes a function once one of them is large (`promotion.py`). Its
stubs leave the entry table, and its backward branches are patched to look their targets up. So each thread asks for
tuned code at its next call, return or iteration. A function is also promoted if it is entered where it has no stub.
Both translations count the same instructions, and their counts add up. But the first tier sees no trips, so a loop that
ran there has no least and greatest. The user's own code never takes this way.

With call paths, the stencils also hold the steps that follow the path. The first tier writes no probes. Instead, while
a memory analysis traces chosen loops, each function starts by testing whether one of them is making a call, and if so
asks to be promoted. Cache simulation needs every access, so all of its code is tuned.

The disk cache keeps both tiers, so a later run starts with its hot code tuned.
"""

CHOICE = "ROOFLIGHT_FIRST_TIER"
"""Set it to look into a surprising result. `all` or `none` say which modules take the first tier. `brief` is like
`all`, but promotes each function as soon as it is seen to have run.
"""
