package handlers

import "github.com/labstack/echo/v4"

// withAllowance counts whatever a form stores against the address that sent it.
func (s *server) withAllowance(next echo.HandlerFunc) echo.HandlerFunc {
	if s.Allowance == nil {
		return next
	}
	return func(c echo.Context) error {
		r := c.Request()
		c.SetRequest(r.WithContext(s.Allowance.For(r.Context(), visitorOf(c).Address)))
		return next(c)
	}
}
