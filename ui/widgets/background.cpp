#include "ui/widgets/background.h"

#include "platform/background.h"

namespace spillway::ui {

void Background::cancel() {
    m_stop.request_stop();
    m_running = false;
}

void Background::start(std::function<Delivery(const std::stop_token&)> job) {
    cancel();
    m_stop = {};
    m_running = true;
    storage::runInBackground(this, [this, job = std::move(job), stop = m_stop.get_token()]() -> Delivery {
        return [this, stop, delivery = stop.stop_requested() ? Delivery() : job(stop)] {
            if (!stop.stop_requested()) {
                m_running = false;
                delivery();
            }
        };
    });
}

} // namespace spillway::ui
