"""Give samples and counts to rows, to their parts, and to the nodes of the call tree.

`figures.work_out` does it from three things: the code's layout, the call paths, and a measurement. It reads no file, so
it also serves to compute one rank's figures on a computer that has only the result.

1. `counts` multiplies how often each instruction ran by what it does. If a loop's body holds one FMA on 4 doubles and
   ran 1,000 times, its bucket gets 8,000 FLOP. Entries and iterations come from the loop's count expressions.
2. `stacks` makes the call paths of samples and counts agree, or a rate would divide the FLOP of one node by the time of
   another. `openmp` puts worker threads under the code that opened their region, and `tail_calls` puts back the frames
   that a jump took off the stack.
3. `call_tree` turns the paths into a tree of functions and loops. A *self* figure is that of a row's own instructions.
   A *total* also has the loops inside it and the functions that it calls, and is a sum over this tree.
4. `times` turns samples into CPU time and elapsed time.
5. `traffic` adds the simulated cache traffic, with its error, as `sampled_traffic` estimates it.

Each figure comes with a mask that says where it is known. What was not measured is stored as NULL, never as 0.

`categories`, `inherited` and `traits` describe rows instead of measuring them: whether a function is work or waiting,
and which instruction set and vector length a loop uses.
"""
