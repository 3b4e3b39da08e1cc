#pragma once

#include "http/address.h"
#include "http/stream.h"

namespace spillway::http {

/// Opens TCP connections to one address, and remembers for a few seconds what its name resolved to.
class Dialer {
public:
    using Handler = std::function<void(Result<std::unique_ptr<Stream>>)>;

    /// A connection being opened. Letting go of it cancels it.
    struct Attempt;
    using Ticket = std::shared_ptr<void>;

    Dialer(EventLoop& loop, Address address);

    /// The handler runs later, never inside this call. Its error is in the system's words.
    [[nodiscard]] Ticket dial(Handler handler);

private:
    struct Names;

    EventLoop& m_loop;
    std::shared_ptr<Names> m_names;
};

} // namespace spillway::http
