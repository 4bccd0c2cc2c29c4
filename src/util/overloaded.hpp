// Makes one visitor of a `std::variant` out of a lambda for each of its types.
#pragma once

namespace fourinarow {

template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace fourinarow
