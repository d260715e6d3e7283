# A wave equation on a square, compiled at run time. It is run and prints as timed.h says.
function advance!(old, now, speed)
    for j in 2:size(now, 2)-1
        @inbounds @simd for i in 2:size(now, 1)-1
            around = now[i-1, j] + now[i+1, j] + now[i, j-1] + now[i, j+1]
            old[i, j] = 2now[i, j] - old[i, j] + speed * (around - 4now[i, j])
        end
    end
end

function run(steps)
    old, now = ones(402, 402), ones(402, 402)
    now[200, 200] = 2
    advance!(old, now, 0.2)
    seconds = @elapsed for _ in 1:steps
        old, now = now, old
        advance!(old, now, 0.2)
    end
    println("result ", old[100, 100], "\nseconds ", round(seconds, digits=4))
end
run(100parse(Int, ARGS[1]))
