// A unit as large C++ programs have them: megabytes of debug information, and one loop that runs.
#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

namespace unit0000 {

template <int N> struct Item {
    std::string name;
    long key;
    bool operator<(const Item &other) const { return key < other.key; }
};

template <int N> std::string shuffle(long count) {
    std::vector<Item<N>> items(count);
    std::sort(items.begin(), items.end());
    std::set<Item<N>> distinct(items.begin(), items.end());
    std::deque<Item<N>> queue(distinct.begin(), distinct.end());
    std::unordered_map<std::string, std::shared_ptr<Item<N>>> by_name;
    for (auto &item : queue) by_name[item.name] = std::make_shared<Item<N>>(item);
    std::ostringstream text;
    text << by_name.size();
    if constexpr (N > 0) text << shuffle<N - 1>(count);
    return text.str();
}

std::string never_called(long count) { return shuffle<4>(count); }

void run(double *values, long length) {
    for (long i = 0; i < length; i++) values[i] = values[i] * 0.5 + 1;
}

__attribute__((section("units"), used)) auto *entry = run;

}
