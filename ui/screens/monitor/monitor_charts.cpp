#include "ui/screens/monitor/monitor_charts.h"

#include "ui/screens/monitor/monitor_wording.h"
#include "ui/widgets/numbers.h"

#include <algorithm>
#include <cmath>

namespace spillway::ui {
namespace {

using monitor::Ledger;
using monitor::Timeline;
using Lines = std::vector<Series>;
using Height = std::optional<double>;

class FollowingChart : public ChartCard {
public:
    /// `lacking` stands in for lines that the release does not show.
    FollowingChart(const QString& title, const MonitorView& view, ValueScale scale, std::function<Lines()> lines,
                   QString lacking = {})
        : ChartCard(title, view.axis(), std::move(scale)), m_view(view), m_lines(std::move(lines)),
          m_lacking(std::move(lacking)) {
        connect(&view, &MonitorView::changed, this, &FollowingChart::draw);
    }

protected:
    void showEvent(QShowEvent* event) override {
        ChartCard::showEvent(event);
        draw();
    }

private:
    void draw() {
        if (!isVisible()) {
            return;
        }
        // Each line has its own dashes, so that colour is not all that tells them apart.
        constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
        ChartData data = m_view.backdrop();
        data.series = m_lines();
        for (size_t index = 0; index < data.series.size(); ++index) {
            data.series[index].line = dashes.at(index);
        }
        data.emptyText = m_view.timeline().slices.empty() ? data.emptyText : m_lacking;
        setData(std::move(data));
    }

    const MonitorView& m_view;
    std::function<Lines()> m_lines;
    QString m_lacking;
};

ValueScale rateScale() {
    return {.format = [](double value) { return MonitorCharts::tr("%1/s").arg(formatRounded(value)); }, .leastTop = 1};
}

ValueScale latencyScale() {
    ValueScale scale = ValueScale::seconds();
    scale.format = [](double seconds) {
        return std::isinf(seconds) ? MonitorWording::latency(Duration::max())
                                   : formatSpan(std::chrono::duration<double>(seconds));
    };
    return scale;
}

Series sliceLine(const MonitorView& view, const QString& name, Color color, auto part) {
    return view.line(name, color, [&](size_t index) -> Height { return view.timeline().slices[index].*part; });
}

Series fateLine(const MonitorView& view, const QString& name, Color color, double Ledger::* fate) {
    return view.line(name, color, [&](size_t index) {
        const Timeline::Slice& slice = view.timeline().slices[index];
        return slice.isAccounted || fate == &Ledger::arrived ? Height(slice.ledger.*fate / slice.seconds)
                                                             : std::nullopt;
    });
}

/// A route's or a provider's slice, which is empty if the range does not have that name.
template <typename Part>
Part partAt(const std::map<std::string, std::vector<Part>>& parts, const std::string& name, size_t index) {
    const std::vector<Part>& slices = monitor::entryOf(parts, name);
    return slices.empty() ? Part() : slices[index];
}

Lines timeLines(const MonitorView& view, const std::function<Timeline::Times(size_t)>& timesAt) {
    const auto line = [&](const QString& name, Color color, std::optional<Duration> Timeline::Times::* part) {
        return view.line(name, color, [&](size_t index) -> Height {
            const std::optional<Duration> time = timesAt(index).*part;
            return time > metrics::lastBound ? HUGE_VAL : (time ? Height(toSeconds(*time)) : std::nullopt);
        });
    };
    return {line(MonitorCharts::tr("p99"), Color::Accent, &Timeline::Times::p99),
            line(MonitorCharts::tr("p50"), Color::Teal, &Timeline::Times::p50),
            line(MonitorCharts::tr("First token, p99"), Color::Violet, &Timeline::Times::firstTokenP99)};
}

} // namespace

ChartCard* MonitorCharts::success(const MonitorView& view) {
    return new FollowingChart(tr("Success"), view, ValueScale::share(), [&view] {
        return Lines{sliceLine(view, tr("Requests that succeed"), Color::Accent, &Timeline::Slice::success)};
    });
}

ChartCard* MonitorCharts::losses(const MonitorView& view) {
    return new FollowingChart(tr("Why requests were lost"), view, rateScale(), [&view] {
        Lines lines{fateLine(view, tr("Caller left"), Color::Bad, &Ledger::abandoned),
                    fateLine(view, tr("Shed"), Color::Warning, &Ledger::shed),
                    fateLine(view, tr("Provider failed"), Color::Violet, &Ledger::failed)};
        if (view.timeline().derivesNoTarget) {
            lines.push_back(fateLine(view, MonitorWording::derived(tr("No target")), Color::Teal, &Ledger::noTarget));
        }
        return lines;
    });
}

ChartCard* MonitorCharts::traffic(const MonitorView& view) {
    return new FollowingChart(tr("Traffic"), view, rateScale(), [&view] {
        return Lines{fateLine(view, tr("Requests"), Color::Accent, &Ledger::arrived),
                     fateLine(view, tr("Succeeded"), Color::Good, &Ledger::succeeded),
                     sliceLine(view, tr("Retries"), Color::Violet, &Timeline::Slice::retries),
                     fateLine(view, MonitorWording::derived(tr("Turned away")), Color::Muted, &Ledger::turnedAway)};
    });
}

ChartCard* MonitorCharts::latency(const MonitorView& view) {
    return new FollowingChart(tr("Latency"), view, latencyScale(), [&view] {
        return timeLines(view, [&](size_t index) { return view.timeline().slices[index].times; });
    });
}

ChartCard* MonitorCharts::openRequests(const MonitorView& view) {
    return new FollowingChart(tr("Queue and workers"), view, ValueScale::count(), [&view] {
        Lines lines{sliceLine(view, tr("Open requests"), Color::Accent, &Timeline::Slice::open)};
        if (std::ranges::any_of(view.timeline().slices,
                                [](const Timeline::Slice& slice) { return slice.busy.has_value(); })) {
            lines.push_back(sliceLine(view, tr("Waiting"), Color::Warning, &Timeline::Slice::waiting));
            lines.push_back(sliceLine(view, tr("Busy workers"), Color::Teal, &Timeline::Slice::busy));
        }
        return lines;
    });
}

ChartCard* MonitorCharts::safeguards(const MonitorView& view) {
    return new FollowingChart(tr("Cooldowns and breakers, of all providers"), view, rateScale(), [&view] {
        return Lines{sliceLine(view, tr("Cooldowns begun"), Color::Warning, &Timeline::Slice::cooldowns),
                     sliceLine(view, tr("Breakers opened"), Color::Bad, &Timeline::Slice::breakersOpened)};
    });
}

ChartCard* MonitorCharts::routeSuccess(const MonitorView& view, const std::string& model) {
    return new FollowingChart(tr("Success"), view, ValueScale::share(), [&view, model] {
        return Lines{view.line(tr("Requests that succeed"), Color::Accent,
                               [&](size_t index) { return partAt(view.timeline().routes, model, index).success; })};
    });
}

ChartCard* MonitorCharts::routeTraffic(const MonitorView& view, const std::string& model) {
    return new FollowingChart(tr("Traffic"), view, rateScale(), [&view, model] {
        return Lines{view.line(tr("Requests"), Color::Accent,
                               [&](size_t index) { return partAt(view.timeline().routes, model, index).requests; })};
    });
}

ChartCard* MonitorCharts::routeLatency(const MonitorView& view, const std::string& model) {
    return new FollowingChart(tr("Latency"), view, latencyScale(), [&view, model] {
        return timeLines(view, [&](size_t index) { return partAt(view.timeline().routes, model, index).times; });
    });
}

ChartCard* MonitorCharts::providerCalls(const MonitorView& view, const std::string& provider) {
    return new FollowingChart(tr("Calls"), view, rateScale(), [&view, provider] {
        using Slice = Timeline::ProviderSlice;
        const auto line = [&](const QString& name, Color color, double Slice::* part) {
            return view.line(name, color,
                             [&](size_t index) { return partAt(view.timeline().providers, provider, index).*part; });
        };
        return Lines{line(tr("Succeeded"), Color::Good, &Slice::ok), line(tr("Failed"), Color::Violet, &Slice::failed),
                     line(MonitorWording::derived(tr("Shed")), Color::Warning, &Slice::shed),
                     line(MonitorWording::derived(tr("Never served")), Color::Bad, &Slice::missing)};
    });
}

ChartCard* MonitorCharts::providerQueue(const MonitorView& view, const std::string& provider) {
    const auto lines = [&view, provider] {
        using Slice = Timeline::ProviderSlice;
        const auto line = [&](const QString& name, Color color, double Slice::* part) {
            return view.line(name, color, [&](size_t index) {
                return view.timeline().slices[index].busy
                           ? Height(partAt(view.timeline().providers, provider, index).*part)
                           : std::nullopt;
            });
        };
        return Lines{line(tr("Busy workers"), Color::Teal, &Slice::busy),
                     line(tr("Waiting"), Color::Warning, &Slice::waiting)};
    };
    return new FollowingChart(tr("Queue and workers"), view, ValueScale::count(), lines,
                              tr("This release does not show its queues."));
}

} // namespace spillway::ui
