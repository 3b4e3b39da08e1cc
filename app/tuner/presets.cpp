#include "tuner/presets.h"

#include "base/translate.h"

namespace spillway::lab {

std::vector<Preset> presets() {
    using policy::Field;
    const policy::Policy defaults;
    return {
        {"interactive-chat", translate("Presets", "Interactive chat"),
         translate("Presets",
                   "Someone is waiting for a streamed answer: many workers, a short queue, and quick failover."),
         defaults.with(Field::BaseBackoff, 50)
             .with(Field::BackoffCap, 500)
             .with(Field::ConnectTimeout, 3)
             .with(Field::HeaderTimeout, 15)
             .with(Field::Capacity, 64)
             .with(Field::Workers, 64),
         "provider-outage"},
        {"batch", translate("Presets", "Batch work"),
         translate("Presets",
                   "Finishing matters more than speed: long timeouts, patient retries, and waiting for a place "
                   "instead of failing."),
         defaults.with(Field::MaxRetries, 3)
             .with(Field::BaseBackoff, 1000)
             .with(Field::BackoffCap, 10'000)
             .with(Field::HeaderTimeout, 120)
             .with(Field::Capacity, 128)
             .with(Field::Workers, 64)
             .with(policy::Backpressure::Block)
             .with(Field::BlockTimeout, 30'000),
         "rate-limited-provider"},
        {"self-hosted", translate("Presets", "Self-hosted models"),
         translate("Presets",
                   "A server that slows down under load: few calls at a time, and a queue short enough to shed "
                   "before callers give up."),
         defaults.with(Field::MaxRetries, 1)
             .with(Field::ConnectTimeout, 2)
             .with(Field::Capacity, 24)
             .with(Field::Workers, 12),
         "retry-storm"},
    };
}

} // namespace spillway::lab
