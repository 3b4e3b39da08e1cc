#include "tuner/chains/chain_space.h"

#include "base/strings.h"
#include "base/translate.h"
#include "lab/chain_plan.h"
#include "tuner/chains/orders.h"
#include "tuner/healthy_calls.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace spillway::lab {
namespace {

constexpr int64_t timeoutOff = std::numeric_limits<int64_t>::max();

} // namespace

/// The shortest timeouts that are well above the slowest healthy calls through one middleware.
struct ChainSpace::Floors {
    Duration toHeaders{};
    Duration toEnd{};
};

Result<std::unique_ptr<ChainSpace>> ChainSpace::of(const Contender& saved, const std::vector<Scenario>& scenarios,
                                                   const std::vector<std::string>& locked) {
    const std::string text = saved.chain.value_or("");
    auto config = readChainToRehearse(text, saved.label());
    auto document = gateway::ChainDocument::parse(text);
    if (!config || !document) {
        return failure(config ? describe(document.error(), saved.label()) : config.error());
    }
    auto space = std::make_unique<ChainSpace>(saved, std::move(*config), std::move(*document));
    return space->learnFrom(scenarios).and_then([&] { return space->lock(locked); }).map([&] {
        return std::move(space);
    });
}

ChainSpace::ChainSpace(Contender saved, gateway::ChainConfig config, gateway::ChainDocument document)
    : m_saved(std::move(saved)), m_config(std::move(config)), m_document(std::move(document)),
      m_isSeen(m_config.routers.size()), m_writes(m_config.routers.size()) {}

Result<> ChainSpace::learnFrom(const std::vector<Scenario>& scenarios) {
    std::map<size_t, Floors> floors;
    for (const Scenario& scenario : scenarios) {
        const Result<ChainPlan> plan = planChain(m_config, scenario, m_saved.router);
        if (!plan) {
            return failure(plan.error());
        }
        for (const std::string& notice : plan->notices) {
            m_notices.push_back(scenarios.size() > 1 ? translate("Tuner", "{0}: {1}").with(scenario.name, notice)
                                                     : notice);
        }
        Scenario unstreamed = scenario;
        for (Traffic& traffic : unstreamed.traffic) {
            traffic.stream = 0;
            m_writes[plan->routers[scenario.routeOf(traffic.model).value()]].push_back(
                {traffic.method, traffic.caller.sendsIdempotencyKey});
        }
        const auto toHeaders = shortestSafeTimeouts(scenario);
        const auto toEnd = shortestSafeTimeouts(unstreamed);
        for (size_t route = 0; route < scenario.routes.size(); ++route) {
            m_isSeen[plan->routers[route]] = true;
            m_mostTargets = std::max<int64_t>(m_mostTargets, std::ssize(scenario.routes[route].targets));
            for (const size_t middleware : m_config.routers[plan->routers[route]].middlewares) {
                Floors& floor = floors[middleware];
                floor = {std::max<Duration>(floor.toHeaders, toHeaders[route]),
                         std::max<Duration>(floor.toEnd, toEnd[route])};
            }
        }
    }
    for (size_t router = 0; router < m_isSeen.size(); ++router) {
        Dial dial{.router = router, .orders = otherOrdersOf(m_config, m_config.routers[router])};
        dial.orders.insert(dial.orders.begin(), m_config.routers[router].middlewares);
        dial.values.resize(dial.orders.size());
        std::iota(dial.values.begin(), dial.values.end(), 0);
        if (m_isSeen[router]) {
            m_dials.push_back(std::move(dial));
        }
    }
    for (const auto& [middleware, floor] : floors) {
        addKnobs(middleware, floor);
    }
    std::ranges::stable_partition(m_dials, [](const Dial& dial) {
        return !dial.knob || (dial.knob->kind != Knob::Kind::Plain && dial.knob->kind != Knob::Kind::DialTimeout);
    });
    std::ranges::transform(m_dials, std::back_inserter(m_savedPoint), &Dial::saved);
    m_contenders[m_savedPoint] = m_saved;
    m_points[m_saved.chain.value_or("")] = m_savedPoint;
    return {};
}

void ChainSpace::addKnobs(size_t middleware, const Floors& floors) {
    for (Knob& knob : knobsOf(m_config, middleware)) {
        const int64_t value = knob.read(m_config.middlewares[middleware].settings);
        Dial dial{.saved = knob.isTimeout() && value == 0 ? timeoutOff : value, .values = knob.values};
        int64_t floor = 0;
        if (knob.kind == Knob::Kind::Deadline || knob.kind == Knob::Kind::HeaderTimeout) {
            floor = (knob.kind == Knob::Kind::Deadline ? floors.toEnd : floors.toHeaders).count();
            dial.values.push_back(floor);
        }
        // No scenario shows how long the calls of those routers take.
        if (knob.isTimeout() && !unseenRoutersOf(middleware).empty()) {
            floor = std::max(floor, dial.saved);
        }
        std::erase_if(dial.values, [&](int64_t each) { return each < floor || each == dial.saved; });
        dial.values.push_back(dial.saved);
        std::ranges::sort(dial.values);
        dial.values.erase(std::ranges::unique(dial.values).begin(), dial.values.end());
        dial.knob = std::move(knob);
        m_dials.push_back(std::move(dial));
    }
}

std::string ChainSpace::nameOf(const Dial& dial) const {
    return dial.knob ? fmt::format("{}.{}", m_config.middlewares[dial.knob->middleware].name, dial.knob->key)
                     : m_config.routers[dial.router].name + ".order";
}

Result<> ChainSpace::lock(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        bool isKnown = false;
        std::vector<std::string> known;
        for (Dial& dial : m_dials) {
            const std::string& key = known.emplace_back(nameOf(dial));
            if (key == name || key.starts_with(name + '.') || key.ends_with('.' + name)) {
                dial.values = {dial.saved};
                isKnown = true;
            }
        }
        if (!isKnown) {
            return failure(translate("Tuner", "“{0}” cannot be locked. The tuner changes only these: {1}.")
                               .with(printable(name), fmt::to_string(fmt::join(known, ", "))));
        }
    }
    return {};
}

std::vector<std::string> ChainSpace::unseenRoutersOf(size_t middleware) const {
    std::vector<std::string> names;
    for (size_t router = 0; router < m_isSeen.size(); ++router) {
        if (!m_isSeen[router] && std::ranges::count(m_config.routers[router].middlewares, middleware) > 0) {
            names.push_back(m_config.routers[router].name);
        }
    }
    return names;
}

gateway::ChainConfig ChainSpace::configAt(const Point& point) const {
    gateway::ChainConfig config = m_config;
    for (size_t index = 0; index < m_dials.size(); ++index) {
        const Dial& dial = m_dials[index];
        if (!dial.knob) {
            config.routers[dial.router].middlewares = dial.orders[static_cast<size_t>(point[index])];
        } else if (point[index] != dial.saved) {
            dial.knob->write(config.middlewares[dial.knob->middleware].settings, point[index]);
        }
    }
    return config;
}

const ChainSpace::Point& ChainSpace::pointOf(const Contender& contender) const {
    return m_points.at(contender.chain.value_or(""));
}

std::optional<Contender> ChainSpace::admitted(const Point& point) const {
    const auto [place, isNew] = m_contenders.try_emplace(point);
    if (!isNew) {
        return place->second;
    }
    const gateway::ChainConfig config = configAt(point);
    if (repeatsMore(m_config, config, m_writes)) {
        return std::nullopt;
    }
    if (const Result<gateway::ChainDocument> edited = m_document.withConfig(config)) {
        place->second.emplace(m_saved).chain = edited->text();
        m_points.try_emplace(edited->text(), point);
    }
    return place->second;
}

void ChainSpace::addIfAdmitted(const Point& point, Contenders& all) const {
    if (std::optional<Contender> contender = admitted(point); contender && std::ranges::count(all, *contender) == 0) {
        all.push_back(std::move(*contender));
    }
}

double ChainSpace::sizeOfChange(const Contender& contender) const {
    double size = 0;
    for (size_t index = 0; const int64_t value : pointOf(contender)) {
        const Dial& dial = m_dials[index++];
        if (value == dial.saved) {
            continue;
        }
        if (!dial.knob) {
            size += 1 + 0.2 * swapsBetween(dial.orders[static_cast<size_t>(value)], dial.orders.front());
            continue;
        }
        // No timeout counts as a day, so that a longer one is still the smaller change.
        const auto before = static_cast<double>(std::min(dial.saved, Duration(std::chrono::days(1)).count()));
        const double doublings = std::abs(std::log2((static_cast<double>(value) + 1) / (before + 1)));
        const bool takesASafeguard = dial.knob->isTimeout() ? value < dial.saved : value == 0;
        size += 1 + 0.1 * doublings + (takesASafeguard ? 3 : 0);
    }
    return size;
}

bool ChainSpace::shortensATimeout(const Contender& contender) const {
    const Point& point = pointOf(contender);
    for (size_t index = 0; index < m_dials.size(); ++index) {
        if (const Dial& dial = m_dials[index]; dial.knob && dial.knob->isTimeout() && point[index] < dial.saved) {
            return true;
        }
    }
    return false;
}

ChainSpace::Point ChainSpace::inUsualOrder(Point point) const {
    for (size_t index = 0; index < m_dials.size(); ++index) {
        const Dial& dial = m_dials[index];
        const auto disorder = [&](int64_t value) {
            return swapsFromUsual(m_config, dial.orders[static_cast<size_t>(value)]);
        };
        point[index] = dial.knob ? point[index] : std::ranges::min(dial.values, {}, disorder);
    }
    return point;
}

Contenders ChainSpace::guesses() const {
    Contenders all = boldest(m_saved);
    addIfAdmitted(inUsualOrder(m_savedPoint), all);
    return all;
}

Contenders ChainSpace::boldest(const Contender& from) const {
    Contenders all;
    Point persistent = pointOf(from);
    for (size_t index = 0; index < m_dials.size(); ++index) {
        const Dial& dial = m_dials[index];
        if (dial.knob && dial.knob->kind == Knob::Kind::Attempts && dial.saved > 0) {
            persistent[index] = std::max(persistent[index], std::min(m_mostTargets + 1, dial.values.back()));
        } else if (dial.knob && dial.knob->key == "failure_ratio") {
            // A breaker that opens for one bad server turns away what the others could serve.
            persistent[index] = dial.values.back();
        }
    }
    for (const Point& point : {inUsualOrder(persistent), persistent}) {
        for (size_t index = 0; index < m_dials.size(); ++index) {
            const std::optional<Knob>& knob = m_dials[index].knob;
            if (knob && (knob->kind == Knob::Kind::Deadline || knob->kind == Knob::Kind::HeaderTimeout)) {
                Point hasty = point;
                hasty[index] = m_dials[index].values.front();
                addIfAdmitted(hasty, all);
            }
        }
        addIfAdmitted(point, all);
    }
    return all;
}

Contenders ChainSpace::moved(const Contender& from, size_t setting, Stride stride) const {
    const Dial& dial = m_dials.at(setting);
    Point point = pointOf(from);
    const int64_t value = point[setting];
    std::vector<int64_t> values;
    if (!dial.knob) {
        std::ranges::copy_if(dial.values, std::back_inserter(values), [&](int64_t other) {
            const int swaps =
                swapsBetween(dial.orders[static_cast<size_t>(other)], dial.orders[static_cast<size_t>(value)]);
            return stride == Stride::Wide ? swaps == 1 || swaps == 2 : stride == Stride::Near && swaps == 1;
        });
    } else if (stride != Stride::Fine) {
        const int64_t place = std::ranges::lower_bound(dial.values, value) - dial.values.begin();
        for (const int64_t steps : stride == Stride::Wide ? std::vector{2, -2, 5, -5, -99} : std::vector{1, -1}) {
            values.push_back(
                dial.values[static_cast<size_t>(std::clamp<int64_t>(place + steps, 0, std::ssize(dial.values) - 1))]);
        }
    }
    Contenders line;
    for (const int64_t each : values) {
        point[setting] = each;
        addIfAdmitted(point, line);
    }
    return line;
}

Contenders ChainSpace::undone(const Contender& from) const {
    Contenders all;
    for (size_t index = 0; index < m_dials.size(); ++index) {
        if (Point point = pointOf(from); std::exchange(point[index], m_savedPoint[index]) != m_savedPoint[index]) {
            addIfAdmitted(point, all);
        }
    }
    return all;
}

Contenders ChainSpace::lessened(const Contender& from) const {
    Contenders all;
    for (size_t index = 0; index < m_dials.size(); ++index) {
        const Dial& dial = m_dials[index];
        Point point = pointOf(from);
        const int64_t value = point[index];
        const auto distance = [&](int64_t other) {
            return dial.knob ? std::abs(other - dial.saved)
                             : swapsBetween(dial.orders[static_cast<size_t>(other)], dial.orders.front());
        };
        std::vector<int64_t> between;
        std::ranges::copy_if(dial.values, std::back_inserter(between), [&](int64_t other) {
            return other != dial.saved && distance(other) < distance(value) &&
                   (!dial.knob || (other < dial.saved) == (value < dial.saved));
        });
        std::ranges::stable_sort(between, std::greater(), distance);
        for (size_t steps = between.size(); steps > 0; steps = dial.knob ? steps / 2 : steps - 1) {
            point[index] = between[steps - 1];
            addIfAdmitted(point, all);
        }
    }
    return all;
}

Contender ChainSpace::drawn(engine::Random& random) const {
    // Dial by dial, so that one value against the rules does not spoil the whole draw.
    Point point = m_savedPoint;
    for (size_t index = 0; index < m_dials.size(); ++index) {
        const int64_t before =
            std::exchange(point[index], m_dials[index].values[random() % m_dials[index].values.size()]);
        point[index] = repeatsMore(m_config, configAt(point), m_writes) ? before : point[index];
    }
    return admitted(point).value_or(m_saved);
}

std::optional<Contender> ChainSpace::without(const Contender& contender, std::string_view key) const {
    Point point = pointOf(contender);
    for (size_t index = 0; index < m_dials.size(); ++index) {
        point[index] = nameOf(m_dials[index]) == key ? m_dials[index].saved : point[index];
    }
    return admitted(point);
}

std::optional<size_t> ChainSpace::retryThatRepeatsWrites(const gateway::ChainConfig& config) const {
    for (size_t router = 0; router < m_writes.size(); ++router) {
        for (const Write write : m_writes[router]) {
            const std::vector<Exposure> exposures = exposuresOf(config, config.routers[router], write);
            if (harmsWhenRepeated(write.method) && !exposures.empty()) {
                return exposures.back().retry;
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> ChainSpace::cautionsFor(const Contender& contender) const {
    const Point& point = pointOf(contender);
    std::vector<std::string> texts;
    const auto add = [&](const std::string& text) {
        if (std::ranges::count(texts, text) == 0) {
            texts.push_back(text);
        }
    };
    if (const std::optional<size_t> retry = retryThatRepeatsWrites(configAt(point))) {
        add(translate("Tuner",
                      "“{0}” repeats a POST or PATCH that got no answer, so no timeout after it was shortened. "
                      "Send such requests with a key, and list an idempotency after it.")
                .with(printable(m_config.middlewares[*retry].name)));
    }
    const std::vector<Write> keyed{{Method::Post, true}, {Method::Patch, true}};
    if (repeatsMore(m_config, configAt(point), std::vector(m_writes.size(), keyed))) {
        add(translate("Tuner", "A slow POST or PATCH with an Idempotency-Key would now be given up and sent again. No "
                               "scenario sends one. If your callers do, list an idempotency after the retry."));
    }
    for (size_t index = 0; index < m_dials.size(); ++index) {
        const Dial& dial = m_dials[index];
        if (!dial.knob) {
            continue;
        }
        const std::string name = printable(m_config.middlewares[dial.knob->middleware].name);
        if (dial.knob->kind == Knob::Kind::Attempts && dial.saved == 0) {
            add(translate("Tuner", "“{0}” stays off, since requests could otherwise run twice.").with(name));
        }
        const std::vector<std::string> unseen = unseenRoutersOf(dial.knob->middleware);
        if (!unseen.empty() && (point[index] != dial.saved || dial.knob->isTimeout())) {
            add((dial.knob->isTimeout()
                     ? translate("Tuner", "“{0}” also serves the router “{1}”, which no scenario takes, so its timeout "
                                          "was not shortened.")
                     : translate("Tuner",
                                 "The change to “{0}” also reaches the router “{1}”, which no scenario takes."))
                    .with(name, printable(unseen.front())));
        }
    }
    std::ranges::for_each(m_notices, add);
    return texts;
}

} // namespace spillway::lab
