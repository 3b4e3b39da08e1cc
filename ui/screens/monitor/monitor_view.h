#pragma once

#include "monitor/diagnosis/timeline.h"
#include "ui/charts/plot.h"
#include "ui/widgets/background.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

double toAxisTime(monitor::WallTime time);
monitor::WallTime fromAxisTime(double time);
QDateTime toDateTime(monitor::WallTime time);

/// The range of time that Monitor shows, read and sliced off the UI thread. The screen and its drill-downs share it.
class MonitorView : public QObject {
    Q_OBJECT
public:
    struct Range {
        std::chrono::milliseconds length = std::chrono::minutes(20);
        /// Nothing follows the present.
        std::optional<monitor::WallTime> end;
    };

    MonitorView(Workspace& workspace, QObject* parent);

    void setRange(const Range& range);
    [[nodiscard]] const Range& range() const { return m_range; }
    /// Takes the monitor's latest status, and reads the range again if that is due. False if it had that already.
    bool follow();
    /// Reads the range again at once.
    void reload();
    /// Forgets all of the deployment before.
    void reset();

    [[nodiscard]] TimeAxis* axis() const { return m_axis; }
    [[nodiscard]] const monitor::Status& status() const { return *m_status; }
    [[nodiscard]] const monitor::Timeline& timeline() const { return m_timeline; }
    /// Why the range could not be read. Empty if it could.
    [[nodiscard]] const QString& failure() const { return m_failure; }

    /// Figures and tables are of a past range or of the stretch zoomed in on. Otherwise they are of the present.
    [[nodiscard]] bool showsThePast() const { return m_range.end || m_axis->isZoomed(); }
    [[nodiscard]] const monitor::Diagnosis& shown() const {
        return showsThePast() ? m_timeline.whole : m_status->diagnosis;
    }

    void setSaves(std::vector<Marker> saves) { m_saves = std::move(saves); }
    /// What every chart has under its lines: trouble, gaps and saves.
    [[nodiscard]] ChartData backdrop() const;
    /// `valueOf` takes a slice's index. The line breaks where it gives nothing, and where nothing was read.
    [[nodiscard]] Series line(const QString& name, Color color,
                              const std::function<std::optional<double>(size_t)>& valueOf) const;

Q_SIGNALS:
    void changed();

private:
    void load();
    void slice(monitor::Readings readings, Interval asked);
    [[nodiscard]] Interval wholeRange() const;

    Workspace& m_workspace;
    TimeAxis* m_axis;
    Range m_range;
    std::shared_ptr<const monitor::Status> m_status = std::make_shared<monitor::Status>();
    monitor::Timeline m_timeline;
    std::vector<Marker> m_saves;
    QString m_failure;

    /// The end of what was last asked for, and how finely.
    monitor::WallTime m_askedUntil;
    std::chrono::milliseconds m_resolution{};
    /// Where the readings begin, once the whole range has been read. A short record is shown the more finely.
    monitor::WallTime m_recordStart;
    objective::Objective m_judgedBy;
    bool m_isLoading = false;
    /// Replacing it abandons the read before.
    std::unique_ptr<QObject> m_reading;
    Background m_slicing;
    /// Panning and the wheel zoom in many small steps.
    QTimer m_zoomRest;
};

} // namespace spillway::ui
