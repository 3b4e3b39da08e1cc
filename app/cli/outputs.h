#pragma once

#include "cli/session.h"
#include "scenario/scenario.h"
#include "storage/output.h"

#include <map>

namespace spillway::cli {

/// The files that one command writes. Claim them all before the long work.
class Outputs {
public:
    Outputs() = default;
    /// `force` replaces a file of another kind or with edits, but never an input or a trace.
    Outputs(bool force, const std::vector<std::string>& inputs, const std::vector<lab::Scenario>& scenarios);

    /// `source` is the one input that the output may update. Without a path, this and write() do nothing.
    OrExit<> claim(storage::OutputKind kind, const std::optional<std::string>& path,
                   const std::optional<std::string>& source = {});
    /// No output that is claimed from now on may replace it.
    void protect(const std::string& input) { m_taken << QString::fromStdString(input); }

    template <typename Render>
    [[nodiscard]] OrExit<> write(storage::OutputKind kind, Render render) const {
        const auto claimed = m_claimed.find(kind);
        const Result<> written = claimed != m_claimed.end() ? claimed->second.write(render()) : Result<>();
        return written.map_error([](const std::string& reason) { return stop(Exit::BadInput, reason); });
    }

private:
    bool m_force = false;
    QStringList m_taken;
    std::map<storage::OutputKind, storage::Output> m_claimed;
};

} // namespace spillway::cli
