#include "cli/outputs.h"

namespace spillway::cli {

Outputs::Outputs(bool force, const std::vector<std::string>& inputs, const std::vector<lab::Scenario>& scenarios)
    : m_force(force) {
    std::ranges::transform(inputs, std::back_inserter(m_taken), QString::fromStdString);
    for (const lab::Scenario& scenario : scenarios) {
        for (const lab::Traffic& traffic : scenario.traffic) {
            if (traffic.trace) {
                m_taken << QString::fromStdU16String(traffic.trace->file.u16string());
            }
        }
    }
}

OrExit<> Outputs::claim(storage::OutputKind kind, const std::optional<std::string>& path,
                        const std::optional<std::string>& source) {
    if (!path) {
        return {};
    }
    const QString name = QString::fromStdString(*path);
    const auto isIt = [&](const QString& other) { return storage::isSameFile(name, other); };
    if (std::ranges::any_of(m_taken, isIt)) {
        return tl::unexpected(
            stop(Exit::BadInput,
                 Tr::tr("%1: This command already reads or writes that file. Choose another name.").arg(name)));
    }
    const auto output = storage::Output::inspect(name, kind, source && isIt(QString::fromStdString(*source)));
    if (!output) {
        return tl::unexpected(stop(Exit::BadInput, output.error()));
    }
    if (!m_force && !output->loss().empty()) {
        return tl::unexpected(
            stop(Exit::BadInput,
                 Tr::tr("%1 Choose another name, or add --force.").arg(QString::fromStdString(output->loss()))));
    }
    m_taken << name;
    m_claimed.emplace(kind, *output);
    return {};
}

} // namespace spillway::cli
