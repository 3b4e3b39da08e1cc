#include "ui/workspace/local_sandbox.h"

namespace spillway::ui {

void LocalSandbox::start() {
    if (m_own || m_starting.isRunning()) {
        return;
    }
    m_failure.clear();
    m_starting.run([options = m_options](const std::stop_token&) { return sandbox::Sandbox::start(options); },
                   [this](tl::expected<std::unique_ptr<sandbox::Sandbox>, sandbox::StartError> started) {
                       if (started) {
                           m_own = std::move(*started);
                           m_endpoints = m_own->endpoints();
                       } else {
                           m_endpoints = started.error().running;
                           m_failure = m_endpoints ? QString() : started.error().message;
                       }
                       Q_EMIT settled();
                   });
}

} // namespace spillway::ui
