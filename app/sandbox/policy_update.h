#pragma once

#include "base/result.h"
#include "sandbox/control_store.h"

#include <string_view>

namespace spillway::sandbox {

/// The body of a PUT. Its errors are wire values, as strict as Rolter's and in the same order.
class PolicyUpdate {
public:
    /// Checks that all ten fields are there with their types.
    static Result<PolicyUpdate> parse(std::string_view contentType, std::string_view body);

    /// Checks the values, and gives the document to store. Keys that the stored one lacks are ignored.
    [[nodiscard]] Result<Json> applyTo(const ControlState& stored) const;

private:
    JsonView m_sent;
};

} // namespace spillway::sandbox
